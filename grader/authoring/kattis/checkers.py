"""This module writes the checker files of an imported exercise."""

from collections.abc import Iterator
from pathlib import Path

from grader.authoring.kattis.custom_validator import (
    SCRIPTS,
    Program,
    ValidatorError,
    build_validator,
)
from grader.authoring.kattis.default_validator import DefaultValidator
from grader.authoring.kattis.package import Unsupported
from grader.authoring.kattis.problem import Problem, language_for
from grader.authoring.kattis.testdata import DataCase
from grader.errors import InputError
from grader.languages.registry import LANGUAGES
from grader.limits import MIB
from grader.running.job import RunnerError
from grader.translation import _

MAX_VALIDATOR_MEBIBYTES = 8

_DEFAULT = '''"""Compares as Kattis's default output validator does."""

from grader.authoring.kattis.default_validator import DefaultValidator

check = DefaultValidator({flags!r})
'''
_CUSTOM = '''"""Runs the problem's own output validator."""

from grader.authoring.kattis.custom_validator import CustomValidator

from .validator import PROGRAMS

check = CustomValidator(
    PROGRAMS, {flags!r}, seconds={seconds:g}, memory={memory}, may_score={score}
)
'''
_SOURCES = '''"""The output validator's files. As Python, they go wherever the checker goes."""

from grader.authoring.kattis.custom_validator import Program

PROGRAMS = [
{programs}]
'''


def _validator_paths(problem: Problem) -> list[str]:
    package = problem.package
    if problem.is_legacy and "custom" not in problem.metadata.validation.split():
        return []
    if children := package.children("output_validator"):
        return [f"output_validator/{children[0]}" if len(children) == 1 else "output_validator"]
    paths = [f"output_validators/{name}" for name in package.children("output_validators")]
    if problem.is_legacy and not paths:
        raise InputError(_("The validation is custom, but output_validators/ holds no program."))
    return paths


def _program(problem: Problem, path: str) -> Program:
    size = sum(file.stat().st_size for file in problem.package.program(path).values())
    if size > MAX_VALIDATOR_MEBIBYTES * MIB:
        feature = _("an output validator of more than {size} MiB")
        raise Unsupported(feature.format(size=MAX_VALIDATOR_MEBIBYTES))
    files = problem.program(path)
    if files.keys() & {"build", "run"}:
        return Program(SCRIPTS, [], files)
    sources = {name: found for name in files if (found := language_for(name, files[name]))}
    if compiled := {name: language for name, language in sources.items() if language.is_compiled}:
        # The C++ compiler, which is listed later, also takes the files that are in C.
        language = [known for known in LANGUAGES.values() if known in compiled.values()][-1]
        return Program(language.name, list(compiled), files)
    starts = sorted(sources.keys() & {"__main__.py", "main.py"})[:1] or list(sources)
    if len(starts) != 1:
        feature = _("an output validator that is not one program in Python 3, C or C++ ({name})")
        raise Unsupported(feature.format(name=path))
    return Program(sources[starts[0]].name, starts, files)


def _literal(program: Program) -> Iterator[str]:
    yield f"    Program({program.language!r}, {program.main!r}, {{\n"
    for name, content in program.files.items():
        yield f"        {name!r}: (\n"
        yield from (f"            {line!r}\n" for line in content.splitlines(True) or [b""])
        yield "        ),\n"
    yield "    }),\n"


def _suits_tokens(problem: Problem, flags: tuple[str, ...], cases: list[DataCase]) -> bool:
    try:
        validator = DefaultValidator(flags)
    except ValueError as error:
        cause = _("The default output validator cannot use “{flag}” in “{flags}”.")
        raise InputError(cause.format(flag=error, flags=" ".join(flags))) from None
    return all(validator.agrees_with_tokens(problem.text(f"data/{c.name}.ans")) for c in cases)


def write_checkers(
    problem: Problem, cases: list[DataCase], folder: Path
) -> dict[tuple[str, ...], str]:
    """Write the checkers, and return the name of the one for each list of validator flags."""
    programs = [_program(problem, path) for path in _validator_paths(problem)]
    try:
        for program in programs:
            build_validator(program)
    except (ValidatorError, RunnerError) as error:
        raise InputError(str(error)) from None
    if programs:
        literals = "".join(line for program in programs for line in _literal(program))
        (folder / "validator.py").write_text(_SOURCES.format(programs=literals), "utf-8")
        problem.notes.append(
            _("The output validator, in validator.py, goes into the students' kit. Read it first.")
        )
    by_flags: dict[tuple[str, ...], list[DataCase]] = {}
    for case in cases:
        by_flags.setdefault(case.flags, []).append(case)
    limits = problem.metadata.limits
    checkers = {}
    written = 0
    for flags, users in by_flags.items():
        if not programs and _suits_tokens(problem, flags, users):
            checkers[flags] = "tokens"
            continue
        written += 1
        checkers[flags] = "checker.py" if written == 1 else f"checker_{written}.py"
        source = (_CUSTOM if programs else _DEFAULT).format(
            flags=list(flags),
            seconds=limits.validation_time,
            memory=limits.validation_memory,
            score=problem.is_scoring and not problem.is_legacy,
        )
        (folder / checkers[flags]).write_text(source, "utf-8")
    return checkers
