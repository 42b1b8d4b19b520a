"""This module guesses what a teacher meant by a spec that cannot be read."""

import re
import unicodedata
from collections.abc import Collection

from grader.course.spec import (
    CaseSpec,
    CourseSpec,
    ExerciseSpec,
    GroupSpec,
    LimitsSpec,
    RuleSpec,
    StepSpec,
)
from grader.translation import _

_SYNONYMS = {
    "stdin": "in input inputs indata",
    "stdout": "out output outputs expected expect expectedoutput answer result utdata",
    "stderr": "err error errors erroroutput",
    "args": "argv arguments commandline argument",
    "exit_status": "exit exitcode returncode status",
    "seed": "random randomseed",
    "steps": "conversation dialog interaction turns",
    "type": "in input stdin send enter",
    "expect": "out output stdout expected reply response prompt",
    "provided": "given extrafiles supportfiles",
    "rules": "restrictions constraints",
    "forbid": "forbidden ban banned disallow prohibit",
    "require": "required requires must",
    "style": "lint linter",
    "returns": "return expectedvalue returnvalue",
    "cases": "tests test testcases examples testfall",
    "points": "score weight marks poäng",
    "hidden": "secret private",
    "title": "name",
    "module": "file filename",
    "time": "timeout timelimit",
}
_FALSE_SPACE = "[\u00a0\u2000-\u200b\u202f\u3000]"


def _levels() -> dict[str, tuple[str, ...]]:
    return {
        _("in a case"): CaseSpec.__struct_fields__,
        _("in a step"): StepSpec.__struct_fields__,
        _("in a rule"): RuleSpec.__struct_fields__,
        _("in a group"): GroupSpec.__struct_fields__,
        _("under “limits”"): LimitsSpec.__struct_fields__,
        _("at the top of exercise.yaml"): ExerciseSpec.__struct_fields__,
        _("in course.yaml"): CourseSpec.__struct_fields__,
    }


def synonym(key: str, fields: Collection[str]) -> str | None:
    """Return the field that an unknown key is a common other word for."""
    word = re.sub(r"[ _-]", "", key.lower())
    return next((f for f in fields if word in _SYNONYMS.get(f, "").split()), None)


def where_key_belongs(key: str) -> str:
    """Say at which levels of a spec the key is valid, or return an empty text if at none."""
    places = [level for level, keys in _levels().items() if key in keys]
    return _("it belongs {places}").format(places=_(" or ").join(places)) if places else ""


def find_false_space(text: str, near: int) -> tuple[int, str] | None:
    """Return the line and a message if a key stands beside a character that looks like a space."""
    key = "|".join(key for keys in _levels().values() for key in keys)
    beside = re.compile(
        rf"(?:^|[{{,])[ -]*+(?:({_FALSE_SPACE})[\s-]*+(?:{key}):|(?:{key}):?({_FALSE_SPACE}))"
    )
    lines = enumerate(text.split("\n"), 1)
    found = {number: m[1] or m[2] for number, line in lines if (m := beside.search(line))}
    if not found:
        return None
    line = min(found, key=lambda number: abs(number - near))
    cause = _("the key has a {name} (U+{code}) beside it; type an ordinary space there")
    name = unicodedata.name(found[line]).lower()
    return line, cause.format(name=name, code=f"{ord(found[line]):04X}")
