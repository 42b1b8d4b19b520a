"""New cases: an input from the exercise's generator, with the reference solution's answer."""

from random import Random

from msgspec import structs

from grader.course import names
from grader.course.model import Case, Exercise
from grader.grading.examining.observer import LazyRunner, Observer
from grader.grading.examining.stimuli import stimulus_of
from grader.judging import answers, exercise_code
from grader.judging.comparing import values
from grader.judging.verdicts import Judge
from grader.languages.language import Source
from grader.limits import Limits
from grader.results import Verdict
from grader.toolkit import Input, Wrong
from grader.translation import _

_ROOM_FOR_ANSWER = 16


class GenerationError(Exception):
    """The generator or the reference failed."""


def input_key(given: Case | Input) -> tuple[str, ...]:
    """Equal for inputs that are the same. File names are left out: a map is the same under any."""
    stdin = "" if given.stdin.strip() in given.files else given.stdin
    texts = (stdin, given.setup, given.call, *given.files.values())
    return tuple(" ".join(text.split()) for text in texts)


def generate_input(exercise: Exercise, seed: str, size: int) -> Input:
    try:
        given = exercise_code.call_function(
            exercise, "generator.py", "generate", Random(seed), size
        )
    except exercise_code.ExerciseCodeError as error:
        raise GenerationError(str(error)) from None
    if not isinstance(given, Input):
        raise GenerationError(
            _("generator.py must define generate(random, size), which returns an Input.")
        )
    return given


class Oracle:
    def __init__(
        self, machine: LazyRunner, exercise: Exercise, reference: Source, speed: float
    ) -> None:
        self._exercise, self._reference, self._speed = exercise, reference, speed
        self._observer = Observer(machine, reference)

    def case(self, name: str, given: Input, limits: Limits) -> Case:
        """Raises NoCase unless the reference passes the case that it answered."""
        exercise, judge = self._exercise, Judge(self._exercise, self._observer.source.language)
        if (built := self._observer.build()).exit_status:
            raise GenerationError(judge.build_failure(built)[0])
        case = Case(
            name=name,
            limits=structs.replace(limits, output=max(limits.output, _ROOM_FOR_ANSWER)),
            checker=exercise.checker,
            stdin=given.stdin,
            files=given.files,
            setup=given.setup,
            call=given.call,
            output_files=dict.fromkeys(given.output_files, ""),
            after=dict.fromkeys(given.after, "None"),
        )
        if case.call:
            defined = names.defined_by(self._reference.files[self._reference.main])
            case.redefined = names.redefined(case, {*exercise.spec.defines, *defined})
        stimulus = stimulus_of(exercise, case, self._speed)
        seen = self._observer.observe_thoroughly(stimulus) or self._observer.observe(stimulus)
        answer = answers.likeliest_attempt(exercise, case, seen)
        case.output_files |= answer.written
        case.after |= {expression: values.show(value) for expression, value in answer.after.items()}
        try:
            if case.call and not (case.after and answer.returned is None):
                case.returns = values.show(answer.returned)
            elif not (case.call or case.output_files):
                case.stdout = answer.output
            result = judge.case(case, seen, stimulus.limits)
        except ValueError, SyntaxError, Wrong:
            raise GenerationError(
                _("The reference's answer cannot be written in a spec.")
            ) from None
        if result.verdict is not Verdict.PASSED:
            raise GenerationError(_("The reference fails: {why}").format(why=result.message))
        return case
