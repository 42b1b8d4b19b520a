"""Writing an exercise's cases: inputs from its generator, answers from its reference."""

from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path

from grader.course.cases import cases_in_folder
from grader.course.document import Document
from grader.course.exercise import GENERATED, resolve_limits
from grader.course.loading import EXERCISE_FILE
from grader.course.model import Course, Exercise
from grader.course.spec import CaseSpec, ExerciseSpec, FileReference, GeneratedSpec, GroupSpec
from grader.course.writing import case_spec, to_yaml
from grader.errors import InputError
from grader.grading.observer import Machine
from grader.grading.reference import NoCase, Oracle, generate_input, identity
from grader.grading.solutions import read_solution, reference_file
from grader.reports.files import replacing
from grader.running.speed import speed_factor
from grader.toolkit import Input
from grader.translation import _

PUBLIC_SEED = "0"
_DRAWS = 200


class _Generator:
    def __init__(self, machine: Machine, course: Course, exercise: Exercise) -> None:
        self._machine, self._course, self._exercise = machine, course, exercise
        self._taken = {identity(case) for case in exercise.cases}

    @cached_property
    def _oracle(self) -> Oracle:
        exercise, folder = self._exercise, self._course.reference
        if not (file := reference_file(exercise, folder)):
            cause = _("The answers must come from a reference solution, but there is no {file}.")
            raise NoCase(cause.format(file=folder / f"{exercise.module}.py"))
        return Oracle(
            self._machine, exercise, read_solution(exercise, file, folder), speed_factor()
        )

    def _fresh_input(self, seed: str, size: int) -> Input:
        for draw in range(_DRAWS):
            given = generate_input(self._exercise, f"{seed}/{draw}", size)
            if (key := identity(given)) not in self._taken:
                self._taken.add(key)
                return given
        raise NoCase(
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
            yield file, to_yaml(GeneratedSpec(seed, cases), "Written by `grader generate`.")

    def missing_answers(self) -> Iterator[tuple[Path, bytes]]:
        exercise = self._exercise
        document = Document(exercise.folder / EXERCISE_FILE, ExerciseSpec)
        cases = {case.name: case for case in exercise.cases}
        folders = (exercise.spec.cases_from, *(group.cases_from for group in exercise.spec.groups))
        for spec in (s for f in folders if f for s in cases_in_folder(document, (), f)):
            if spec.stdout is None and isinstance(spec.stdin, FileReference):
                case = cases[str(spec.name)]
                given = Input(stdin=case.stdin, files=case.files)
                answer = self._oracle.case(case.name, given, case.limits).stdout or ""
                yield Path(spec.stdin.file).with_suffix(".out"), answer.encode()


def generate(course: Course, seed: str | None = None) -> Iterator[Path]:
    """Yields each file that changed. Without `seed`, the one last used stays."""
    with closing(Machine(sandbox=None)) as machine:
        for exercise in course.exercises:
            generator = _Generator(machine, course, exercise)
            try:
                files = [*generator.generated_cases(seed), *generator.missing_answers()]
            except NoCase as error:
                raise InputError(f"{exercise.id}: {error}") from None
            for file, content in files:
                if not file.exists() or file.read_bytes() != content:
                    with replacing(file) as stream:
                        stream.write(content)
                    yield file
