"""Writing an exercise's cases: inputs from its generator, answers from its reference."""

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
from grader.course.spec import CaseSpec, ExerciseSpec, FileReference, GeneratedSpec, GroupSpec
from grader.course.writing import case_spec, to_yaml
from grader.errors import InputError
from grader.grading.examining.case_grader import CaseGrader
from grader.grading.examining.observer import LazyRunner, Observer
from grader.grading.examining.reference import GenerationError, Oracle, generate_input, input_key
from grader.grading.solutions import read_solution, reference_file
from grader.judging.verdicts import Judge
from grader.languages.language import Source
from grader.reports.files import replacing
from grader.results import Verdict
from grader.running.speed import speed_factor
from grader.toolkit import Input
from grader.translation import _

PUBLIC_SEED = "0"
_DRAWS = 200


class Stale(NamedTuple):
    """A case whose answer is not the reference's."""

    exercise: str
    case: str
    why: str
    file: Path | None
    """The answer's own, if it can be rewritten."""


class Uncompared(NamedTuple):
    """An exercise with no reference."""

    exercise: str


class _CaseWriter:
    def __init__(self, machine: LazyRunner, course: Course, exercise: Exercise) -> None:
        self._machine, self._course, self._exercise = machine, course, exercise
        self._taken = {input_key(case) for case in exercise.cases}

    @cached_property
    def _reference(self) -> Source:
        exercise, folder = self._exercise, self._course.reference
        if not (file := reference_file(exercise, folder)):
            cause = _("The answers must come from a reference solution, but there is no {file}.")
            raise GenerationError(cause.format(file=folder / f"{exercise.module}.py"))
        return read_solution(exercise, file, folder)

    @cached_property
    def _oracle(self) -> Oracle:
        return Oracle(self._machine, self._exercise, self._reference, speed_factor())

    def _fresh_input(self, seed: str, size: int) -> Input:
        for draw in range(_DRAWS):
            given = generate_input(self._exercise, f"{seed}/{draw}", size)
            if (key := input_key(given)) not in self._taken:
                self._taken.add(key)
                return given
        raise GenerationError(
            _("The generator has no more different inputs of size {size}.").format(size=size)
        )

    def _group(self, group: GroupSpec, seed: str) -> list[CaseSpec]:
        exercise, cases = self._exercise, []
        limits = resolve_limits(self._course.spec.limits, exercise.spec.limits, group.limits)
        for number, size in enumerate(group.generate, 1):
            name = f"{group.name}-{number}"
            given = self._fresh_input(f"{seed}/{exercise.id}/{name}", size)
            cases.append(case_spec(self._oracle.case(name, given, limits)))
        return cases

    def generated_cases(self, seed: str | None) -> Iterator[tuple[Path, bytes]]:
        file = self._exercise.folder / GENERATED
        # Public groups come first and ignore the seed, so that the students' kit stays the same.
        groups = sorted(
            (g for g in self._exercise.spec.groups if g.generate), key=lambda g: g.hidden
        )
        if groups:
            seed = seed or (
                Document(file, GeneratedSpec).spec.seed if file.exists() else PUBLIC_SEED
            )
            cases = {g.name: self._group(g, seed if g.hidden else PUBLIC_SEED) for g in groups}
            content = to_yaml(GeneratedSpec(seed, cases), "Written by `grader generate`.")
            if len(content) > MAX_FILE_SIZE:  # No command could read it, not even this one.
                raise GenerationError(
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

    def stale_answers(self) -> Iterator[Stale]:
        """The reference is judged as a student is, so any answer that the checker takes stands."""
        exercise, judge = self._exercise, Judge(self._exercise, self._reference.language)
        observer = Observer(self._machine, self._reference)
        trier = CaseGrader(judge, observer, speed_factor())
        if (built := observer.build()).exit_status:
            raise GenerationError(judge.build_failure(built)[0])
        for case in exercise.cases:
            if case.test or self._missing_file(case):
                continue
            result = trier.try_case(case)
            if result.verdict is not Verdict.PASSED:
                answer = self._in_folders.get(case.name, CaseSpec()).stdout
                is_wrong = result.verdict is Verdict.WRONG_ANSWER
                file = Path(answer.file) if is_wrong and isinstance(answer, FileReference) else None
                yield Stale(exercise.id, case.name, result.message, file)

    def run(self, seed: str | None, rewrite: bool) -> Iterator[Path | Stale | Uncompared]:
        exercise = self._exercise
        files = [*self.generated_cases(seed), *self.missing_answers()]
        if reference_file(exercise, self._course.reference):
            cases = {case.name: case for case in exercise.cases}
            for stale in self.stale_answers():
                if rewrite and stale.file:
                    files.append((stale.file, self._answer(cases[stale.case])))
                else:
                    yield stale
        else:
            yield Uncompared(exercise.id)
        for file, content in files:
            if not file.exists() or file.read_bytes() != content:
                with replacing(file) as stream:
                    stream.write(content)
                yield file


def generate(
    course: Course, seed: str | None = None, *, rewrite: bool = False
) -> Iterator[Path | Stale | Uncompared]:
    """Yields each file that changed, and what is amiss. Without `seed`, the one last used stays."""
    with closing(LazyRunner(sandbox=None)) as machine:
        for exercise in course.exercises:
            try:
                yield from _CaseWriter(machine, course, exercise).run(seed, rewrite)
            except GenerationError as error:
                raise InputError(f"{exercise.id}: {error}") from None
