"""This module makes new cases, from the generator's inputs and the reference's answers."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from msgspec import structs

from grader.course import names
from grader.course.expected import literals, patterns
from grader.course.model import Case, Exercise
from grader.course.spec import StepSpec
from grader.course.steps import expects_replies, typed_input
from grader.grading.examining.case_grader import CaseGrader
from grader.grading.examining.observer import LazyRunner, Observer
from grader.grading.examining.stimuli import stimulus_of
from grader.judging import answers
from grader.judging.comparing.showing import show
from grader.judging.ending import has_crashed
from grader.judging.exercise_code import ExerciseCodeError, call_function
from grader.judging.verdicts import Judge
from grader.languages.language import Source
from grader.limits import Limits
from grader.results import Verdict
from grader.running.observation import Observation, read_events
from grader.toolkit import Input, Wrong
from grader.translation import _
lazy from grader.judging.conversations.recording import recorded_steps
lazy from grader.judging.conversations.turns import read_past_end, split_into_turns

_ANSWER_MEBIBYTES = 16
_SMALL_SIZES = [1, 2, 3, 4]
_TRIES_PER_SIZE = 12


def input_key(given: Case | Input) -> tuple[str, ...]:
    """Return a key that equal inputs share, whatever their spacing and their files' names."""
    stdin = "" if given.stdin.strip() in given.files else given.stdin
    if isinstance(given, Input) and given.steps:
        stdin = "\n".join(given.steps)
    texts = (stdin, given.setup, given.call, *given.files.values(), *given.args, str(given.seed))
    return tuple(" ".join(text.split()) for text in texts)


def generate_input(exercise: Exercise, seed: str, size: int) -> Input:
    given = call_function(exercise, "generator.py", "generate", Random(seed), size)
    if not isinstance(given, Input):
        raise ExerciseCodeError(
            _("generator.py must define generate(random, size), which returns an Input.")
        )
    return given


class Oracle:
    """An oracle runs the reference solution to get the answers to new inputs."""

    def __init__(
        self, runner: LazyRunner, exercise: Exercise, reference: Source, speed: float
    ) -> None:
        self._exercise, self._reference, self._speed = exercise, reference, speed
        self._observer = Observer(runner, reference)
        self._judge = Judge(exercise, reference.language)

    def _build(self) -> None:
        built = self._observer.build()
        if built.exit_status:
            raise ExerciseCodeError(self._judge.build_failure(built)[0])

    def case_grader(self) -> CaseGrader:
        """Build the reference, and return what grades it as it would a student's program."""
        self._build()
        return CaseGrader(self._judge, self._observer, self._speed)

    def case(self, name: str, given: Input, limits: Limits, exit_status: int | None = None) -> Case:
        """Return a case with the reference's answer. Raise ExerciseCodeError if it fails that."""
        exercise = self._exercise
        self._build()
        steps = [StepSpec(type=line) for line in given.steps]
        case = Case(
            name=name,
            limits=structs.replace(limits, output=max(limits.output, _ANSWER_MEBIBYTES)),
            checker=exercise.checker,
            args=tuple(given.args),
            seed=given.seed,
            steps=steps,
            stdin=typed_input(steps) or given.stdin,
            files=given.files,
            setup=given.setup,
            call=given.call,
            exit_status=exit_status,
            output_files=dict.fromkeys(given.output_files, ""),
            after=dict.fromkeys(given.after, "None"),
        )
        if case.call:
            defined = names.defined_by(self._reference.files[self._reference.main])
            case.redefined = names.redefined(case, {*exercise.spec.defines, *defined})
        stimulus = stimulus_of(exercise, case, self._speed)
        stimulus.draws = (literals.USUAL_DRAWS,) * (1 + len(case.after))
        run = self._observer.observe_thoroughly(stimulus) or self._observer.observe(stimulus)
        answer = answers.likeliest_attempt(exercise, case, run)
        if case.checker.name == "pattern":
            answer.output = patterns.pattern_for(answer.output)
            answer.written = {n: patterns.pattern_for(text) for n, text in answer.written.items()}
        case.output_files |= answer.written
        case.after |= {expression: show(value) for expression, value in answer.after.items()}
        try:
            if case.steps:
                case.steps = self._recorded(case, run)
            elif case.call and not (case.after and answer.returned is None):
                case.returns = show(answer.returned)
            elif not (case.call or case.output_files):
                case.stdout = answer.output
            result = self._judge.case(case, run, stimulus.limits)
        except ValueError, SyntaxError, Wrong:
            raise ExerciseCodeError(
                _("The reference's answer cannot be written in a spec.")
            ) from None
        if result.verdict is not Verdict.PASSED:
            raise ExerciseCodeError(_("The reference fails: {why}").format(why=result.message))
        return case

    def _recorded(self, case: Case, run: Observation) -> list[StepSpec]:
        events = read_events(run.report)
        turns = split_into_turns(case, run, events)
        steps = recorded_steps(case, turns, read_past_end(case, events))
        if not (expects_replies(steps) or has_crashed(case, run, events) or run.exceeded):
            raise ExerciseCodeError(
                _("The reference shows only prompts, so no reply can be recorded. Write “expect”.")
            )
        return steps

    def small_cases(self) -> Iterator[Case]:
        """Yield small, new cases to try a failing program on, until one cannot be made."""
        exercise = self._exercise
        sizes = exercise.spec.small_sizes
        taken = {input_key(case) for case in exercise.cases if case.hidden}
        with suppress(ExerciseCodeError):
            for size in _SMALL_SIZES if sizes is None else sizes:
                for number in range(_TRIES_PER_SIZE):
                    given = generate_input(exercise, f"small/{size}/{number}", size)
                    if input_key(given) not in taken:
                        taken.add(input_key(given))
                        yield self.case(_("small example"), given, exercise.limits)
