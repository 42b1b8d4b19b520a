"""This module writes an exercise's cases, with answers from its reference solution."""

from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from grader.course.cases import cases_in_folder
from grader.course.document import MAX_FILE_SIZE, Document
from grader.course.exercise import GENERATED, resolve_limits
from grader.course.loading import EXERCISE_FILE
from grader.course.model import Case, Course, Exercise
from grader.course.spec import (
    CaseSpec,
    ExerciseSpec,
    FileReference,
    GeneratedSpec,
    GroupSpec,
    RepliesSpec,
    StepSpec,
)
from grader.course.steps import REPLIES, expects_replies, input_of, typed_lines
from grader.course.writing import case_spec, to_yaml
from grader.errors import InputError
from grader.grading.examining.observer import LazyRunner
from grader.grading.examining.reference import Oracle, generate_input, input_key
from grader.grading.solutions import read_solution, reference_file
from grader.judging.exercise_code import ExerciseCodeError
from grader.reports.files import replacing
from grader.results import Verdict
from grader.running.speed import speed_factor
from grader.toolkit import Input
from grader.translation import _

PUBLIC_SEED = "0"
_DRAWS = 200


class Stale(NamedTuple):
    """Names a case whose answer is not the reference's."""

    exercise: str
    case: str
    why: str
    file: Path | None
    """This is the file that holds the answer, if it can be rewritten."""


class Uncompared(NamedTuple):
    """Names an exercise whose answers were not checked, since it has no reference."""

    exercise: str


class _CaseWriter:
    def __init__(self, runner: LazyRunner, course: Course, exercise: Exercise) -> None:
        self._runner, self._course, self._exercise = runner, course, exercise
        self._taken = {input_key(case) for case in exercise.cases}

    @cached_property
    def _oracle(self) -> Oracle:
        folder = self._course.reference
        if not (file := reference_file(self._exercise, folder)):
            cause = _("The answers must come from a reference solution, but there is no {file}.")
            raise ExerciseCodeError(cause.format(file=folder / f"{self._exercise.module}.py"))
        reference = read_solution(self._exercise, file, folder)
        return Oracle(self._runner, self._exercise, reference, speed_factor())

    def _fresh_input(self, seed: str, size: int) -> Input:
        for draw in range(_DRAWS):
            given = generate_input(self._exercise, f"{seed}/{draw}", size)
            if (key := input_key(given)) not in self._taken:
                self._taken.add(key)
                return given
        cause = _("The generator has no more different inputs of size {size}.")
        raise ExerciseCodeError(cause.format(size=size))

    def _group(self, group: GroupSpec, seed: str) -> list[CaseSpec]:
        exercise = self._exercise
        cases = []
        limits = resolve_limits(self._course.spec.limits, exercise.spec.limits, group.limits)
        for number, size in enumerate(group.generate, 1):
            name = f"{group.name}-{number}"
            given = self._fresh_input(f"{seed}/{exercise.id}/{name}", size)
            cases.append(case_spec(self._oracle.case(name, given, limits)))
        return cases

    def generated_cases(self, seed: str | None) -> Iterator[tuple[Path, bytes]]:
        file = self._exercise.folder / GENERATED
        # Public groups come first and ignore the seed, so that the students' kit stays the same.
        groups = [group for group in self._exercise.spec.groups if group.generate]
        groups.sort(key=lambda group: group.hidden)
        if groups:
            if not seed:
                seed = Document(file, GeneratedSpec).spec.seed if file.exists() else PUBLIC_SEED
            cases = {g.name: self._group(g, seed if g.hidden else PUBLIC_SEED) for g in groups}
            content = to_yaml(GeneratedSpec(seed, cases), "Written by `grader generate`.")
            if len(content) > MAX_FILE_SIZE:  # No command could read it, not even this one.
                raise ExerciseCodeError(
                    _("The generated cases exceed 64 MiB. Ask for fewer or smaller ones.")
                )
            yield file, content

    @cached_property
    def _in_folders(self) -> dict[str, CaseSpec]:
        spec = self._exercise.spec
        document = Document(self._exercise.folder / EXERCISE_FILE, ExerciseSpec)
        folders = filter(None, (spec.cases_from, *(group.cases_from for group in spec.groups)))
        return {str(c.name): c for f in folders for c in cases_in_folder(document, (), f)}

    def _answer(self, case: Case) -> bytes:
        given = Input(stdin=case.stdin, files=case.files)
        return (self._oracle.case(case.name, given, case.limits).stdout or "").encode()

    def _missing_file(self, case: Case) -> Path | None:
        spec = self._in_folders.get(case.name)
        if spec and spec.stdout is None and isinstance(spec.stdin, FileReference):
            return Path(spec.stdin.file).with_suffix(".out")
        return None

    def missing_answers(self) -> Iterator[tuple[Path, bytes]]:
        for case in self._exercise.cases:
            if file := self._missing_file(case):
                yield file, self._answer(case)

    @cached_property
    def _to_record(self) -> dict[str, CaseSpec]:
        """Return, by name, the cases of the spec whose steps expect no replies."""
        spec = self._exercise.spec
        written = [*spec.cases, *(case for group in spec.groups for case in group.cases)]
        talking = [case for case in written if case.steps]
        generated = {f"{g.name}-{n + 1}" for g in spec.groups for n in range(len(g.generate))}
        cases = [c for c in self._exercise.cases if c.steps and c.name not in generated]
        pairs = zip(cases, talking, strict=True)
        return {case.name: own for case, own in pairs if not expects_replies(own.steps)}

    def _record(self, case: Case) -> list[StepSpec]:
        given = Input(
            args=list(case.args),
            seed=case.seed,
            files=case.files,
            setup=case.setup,
            call=case.call,
            steps=typed_lines(case.steps),
        )
        return self._oracle.case(case.name, given, case.limits, case.exit_status).steps

    def recorded_replies(self, outdated: set[str]) -> Iterator[tuple[Path, bytes]]:
        """Record the missing and the `outdated` replies. The teacher may have edited the others."""
        recordings, is_changed = [], False
        for case in self._exercise.cases:
            if written := self._to_record.get(case.name):
                recording = input_of(written)
                recording.steps = case.steps
                if case.name in outdated or not expects_replies(case.steps):
                    recording.steps, is_changed = self._record(case), True
                recordings.append(recording)
        if is_changed:
            comment = "Recorded by `grader generate`. Shorten each text to what all must say."
            yield self._exercise.folder / REPLIES, to_yaml(RepliesSpec(recordings), comment)

    def stale_answers(self) -> Iterator[Stale]:
        """Yield the cases that the reference fails. Any answer that the checker accepts stands."""
        exercise = self._exercise
        case_grader = self._oracle.case_grader()
        for case in exercise.cases:
            if case.test or self._missing_file(case):
                continue
            result = case_grader.grade_case(case)
            if result.verdict is not Verdict.PASSED:
                answer = self._in_folders.get(case.name, CaseSpec()).stdout
                is_wrong = result.verdict is Verdict.WRONG_ANSWER
                file = Path(answer.file) if is_wrong and isinstance(answer, FileReference) else None
                if is_wrong and case.name in self._to_record:
                    file = exercise.folder / REPLIES
                yield Stale(exercise.id, case.name, result.message, file)

    def run(self, seed: str | None, rewrite: bool) -> Iterator[Path | Stale | Uncompared]:
        exercise = self._exercise
        files = [*self.generated_cases(seed), *self.missing_answers()]
        outdated = set()
        if reference_file(exercise, self._course.reference):
            cases = {case.name: case for case in exercise.cases}
            for stale in self.stale_answers():
                if rewrite and stale.file and stale.case in self._to_record:
                    outdated.add(stale.case)
                elif rewrite and stale.file:
                    files.append((stale.file, self._answer(cases[stale.case])))
                else:
                    yield stale
        else:
            yield Uncompared(exercise.id)
        for file, content in [*files, *self.recorded_replies(outdated)]:
            if not file.exists() or file.read_bytes() != content:
                with replacing(file) as stream:
                    stream.write(content)
                yield file


def generate(
    course: Course, seed: str | None = None, *, rewrite: bool = False
) -> Iterator[Path | Stale | Uncompared]:
    """Yield each file that changed, and what is amiss. Without `seed`, keep the last one used."""
    with closing(LazyRunner(sandbox=None)) as runner:
        for exercise in course.exercises:
            try:
                yield from _CaseWriter(runner, course, exercise).run(seed, rewrite)
            except ExerciseCodeError as error:
                raise InputError(f"{exercise.id}: {error}") from None
