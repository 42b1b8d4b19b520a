"""This module strips an exercise to what students may have: the public cases and their checkers."""

import ast
from pathlib import PurePosixPath

from grader.course.model import Case, Exercise, Group
from grader.course.spec import CaseSpec, CriterionSpec, ExerciseSpec, GroupSpec, ReviewSpec
from grader.course.writing import case_spec
from grader.errors import InputError
from grader.languages.registry import LANGUAGES
from grader.translation import _


def _case(exercise: Exercise, case: Case) -> CaseSpec:
    spec = case_spec(case)
    checker = case.checker
    if case.test:
        spec.call, spec.tests = "", case.test.id
        return spec
    if checker != exercise.checker:
        spec.checker, spec.ignore_case = checker.name, checker.ignore_case
        spec.relative = checker.relative
        spec.tolerance = checker.tolerance
        spec.sentences = list(checker.sentences) if checker.name == "sentence" else []
    return spec


def _public_points(group: Group) -> float:
    """Return the share of a group's points that its public cases stand for."""
    public = sum(case.points for case in group.cases if not case.hidden)
    return round(group.points * public / (sum(case.points for case in group.cases) or 1), 2)


def _withheld_points(exercise: Exercise) -> float:
    hidden = sum(round(group.points, 2) - _public_points(group) for group in exercise.groups)
    return round(exercise.spec.withheld_points + hidden, 2)


def _group(exercise: Exercise, group: Group, kept: set[str]) -> GroupSpec:
    public = [case for case in group.cases if not case.hidden]
    written = next(spec for spec in exercise.spec.groups if spec.name == group.name)
    return GroupSpec(
        name=group.name,
        points=_public_points(group),
        all_or_nothing=group.all_or_nothing,
        requires=[name for name in group.requires if name in kept],
        hard=group.hard,
        limits=written.limits,
        cases=[_case(exercise, case) for case in public],
    )


def _languages(exercise: Exercise) -> list[str]:
    """Name the languages only if they are limited. Rules must fit every language that is named."""
    return exercise.languages if exercise.languages != list(LANGUAGES) else exercise.spec.languages


def public_spec(exercise: Exercise) -> ExerciseSpec:
    """Copy the spec key by key, so that a new key stays secret until it is named here."""
    spec = exercise.spec
    groups = [group for group in exercise.groups if not all(case.hidden for case in group.cases)]
    group_names = {group.name for group in groups}
    public = [case for case in exercise.cases if not case.hidden]
    case_names = {case.name for case in public}
    public_names = {name for case in public for name in (*case.redefined, case.raises)}
    ungrouped = [case for group in groups if not group.name for case in group.cases]
    review = spec.review and ReviewSpec(
        file=spec.review.file,
        rubric=[CriterionSpec(sum(item.points for item in spec.review.rubric), "")],
    )
    return ExerciseSpec(
        id=spec.id,
        title=spec.title,
        module=spec.module,
        checker=spec.checker,
        tolerance=spec.tolerance,
        relative=spec.relative,
        ignore_case=spec.ignore_case,
        sentences=spec.sentences,
        languages=_languages(exercise),
        packages=spec.packages,
        provided=spec.provided,
        defines=sorted(exercise.defines & public_names),
        limits=spec.limits,
        dialogue=spec.dialogue,
        verbatim=spec.verbatim,
        loose_file_names=spec.loose_file_names,
        bonus=spec.bonus,
        required=spec.required,
        cases=[_case(exercise, case) for case in ungrouped if not case.hidden],
        groups=[_group(exercise, group, group_names) for group in groups if group.name],
        hints=[
            hint
            for hint in spec.hints
            if hint.case in (None, *case_names) and hint.group in (None, *group_names)
        ],
        rules=[rule for rule in spec.rules if not rule.flag],
        style=exercise.style,
        review=review,
        withheld_cases=spec.withheld_cases + sum(case.hidden for case in exercise.cases),
        withheld_points=_withheld_points(exercise),
    )


def _imported(path: str, source: str) -> set[str]:
    """Return the paths that the relative imports in a file could mean."""
    paths = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and 0 < node.level <= len(PurePosixPath(path).parents):
            base = PurePosixPath(path).parents[node.level - 1]
            base = base.joinpath(*(node.module or "").split("."))
            paths |= {f"{base}.py", *(f"{base / alias.name}.py" for alias in node.names)}
    return paths


def public_code(exercise: Exercise) -> dict[str, str]:
    """Return the checkers, picture and public tests, with their imports, by path in the course."""
    folder = PurePosixPath(exercise.folder.relative_to(exercise.course_folder).as_posix())
    checkers = {exercise.checker, *(case.checker for case in exercise.cases if not case.hidden)}
    waiting = {str(folder / name) for name in ("picture.py", *(c.name for c in checkers))}
    code: dict[str, str] = {}
    while waiting:
        if (path := waiting.pop()) in exercise.code and path not in code:
            code[path] = exercise.code[path]
            waiting |= _imported(path, code[path])
    tests = [(case.hidden, case.test) for case in exercise.cases if case.test]
    for hidden, test in tests:
        if not hidden:
            code |= {str(folder / name): text for name, text in test.files.items()}
    secret = {"generator.py", *(test.id.partition("::")[0] for hidden, test in tests if hidden)}
    for name in sorted(secret):
        if str(folder / name) in code:
            cause = _("{id}: the public code imports {file}, which students must not get.")
            raise InputError(cause.format(id=exercise.id, file=name))
    return code
