"""This module reads a package's example submissions, and what their labels promise."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from msgspec import Struct, structs

from grader.authoring.kattis import settings
from grader.authoring.kattis.problem import LANGUAGE_CODES, Problem, language_for
from grader.languages.language import Language
from grader.languages.registry import language_of
from grader.results import Verdict
from grader.running.job import RunnerError
from grader.text import decode
from grader.translation import _

Code = Literal["AC", "WA", "TLE", "RTE"]

_RULES = "submissions/submissions.yaml"
_BRACES = re.compile(r"\{([^{}]*)\}")
_MOST_PATTERNS = 1000
# Kattis has no verdicts of its own for memory and output.
_VERDICTS = {
    "WA": (Verdict.WRONG_ANSWER, Verdict.OUTPUT_LIMIT),
    "TLE": (Verdict.TIME_LIMIT,),
    "RTE": (Verdict.RUNTIME_ERROR, Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT),
}


class _Rule(Struct):
    permitted: list[Code] | None = None
    required: list[Code] | None = None
    language: str | None = None
    use_for_time_limit: str | None = None


_LABELS = {
    "accepted": _Rule(permitted=["AC"]),
    "wrong_answer": _Rule(["AC", "WA"], ["WA"]),
    "time_limit_exceeded": _Rule(["AC", "TLE"], ["TLE"]),
    "run_time_error": _Rule(["AC", "RTE"], ["RTE"]),
    "brute_force": _Rule(required=["TLE", "RTE"]),
    "rejected": _Rule(required=["WA", "TLE", "RTE"]),
    "partially_accepted": _Rule(required=["WA", "TLE", "RTE"]),
}


class Example(Struct, frozen=True, kw_only=True):
    name: str
    """This is its path from submissions/."""
    language: Language
    ending: str
    text: str
    must_get: tuple[Verdict, ...]
    """It must get one of these on some case. For a right solution there are none."""
    bounds_time: bool
    """The time limit must leave it room."""


class _LeftOut(Exception):
    pass


def _matches(glob: str, name: str) -> bool:
    patterns = [glob]
    for pattern in patterns:
        if braces := _BRACES.search(pattern):
            start, end = pattern[: braces.start()], pattern[braces.end() :]
            if len(patterns) < _MOST_PATTERNS:
                patterns += [start + option + end for option in braces[1].split(",")]
        elif any(fnmatchcase(path, pattern.rstrip("/")) for path in (name, name.split("/")[0])):
            return True
    return False


def _rule(name: str, rules: dict[str, _Rule]) -> _Rule:
    """Merge the rules that match a submission. A later one overrides an earlier."""
    rule = _LABELS.get(name.partition("/")[0], _Rule())
    for glob, own in rules.items():
        if _matches(glob, name):
            given = {key: value for key, value in structs.asdict(own).items() if value}
            rule = structs.replace(rule, **given)
    return rule


def _example(problem: Problem, name: str, rule: _Rule) -> Example:
    is_right = rule.permitted == ["AC"]
    if not is_right and "AC" in (rule.required or ["AC"]):
        raise _LeftOut(_("its label promises no verdict"))
    files = problem.program(f"submissions/{name}")
    if len(files) > 1:
        raise _LeftOut(_("it has several files"))
    [(file, source)] = files.items()
    language = LANGUAGE_CODES.get(rule.language) if rule.language else language_for(file, source)
    if not language or language not in problem.languages:
        raise _LeftOut(_("the exercise does not take its language"))
    try:
        language.tool()
    except RunnerError as error:
        raise _LeftOut(str(error)) from None
    must_be_quick = "TLE" not in (rule.permitted or ["TLE"]) and not problem.is_legacy
    choice = (rule.use_for_time_limit or "").lower()
    return Example(
        name=name,
        language=language,
        ending=Path(file).suffix.lower() if language_of(file) == language else language.endings[0],
        text=decode(source),
        must_get=() if is_right else tuple(v for c in rule.required or () for v in _VERDICTS[c]),
        bounds_time=choice == "lower" or ((is_right or must_be_quick) and choice != "false"),
    )


def left_out(name: str, why: str) -> str:
    return _("Left out {name}: {why}.").format(name=f"submissions/{name}", why=why.rstrip("."))


def examples(problem: Problem) -> Iterator[Example]:
    rules = settings.convert(_RULES, problem.keys(_RULES), dict[str, _Rule])
    for label in problem.package.children("submissions"):
        for entry in problem.package.children(f"submissions/{label}"):
            name = f"{label}/{entry}"
            try:
                yield _example(problem, name, _rule(name, rules))
            except _LeftOut as why:
                problem.notes.append(left_out(name, str(why)))
