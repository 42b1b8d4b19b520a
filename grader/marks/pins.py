"""Which case a row is about, when the case has only a number for a name.

Numbers shift as the spec is edited. So what the case held when the row was first read is noted
in a file beside the marks, and a row never passes on to another case.
"""

import re
from contextlib import suppress

import msgspec

from grader.grading.observer import digest
from grader.marks.entries import Entry, MarksFile
from grader.marks.resolving import fault
from grader.reports.files import replacing
from grader.results import CaseInfo, ExerciseInfo
from grader.translation import _

Contents = dict[str, dict[str, str]]
"""By exercise and by case, a digest of the input and the answer."""


def _is_numbered(case: CaseInfo) -> bool:
    """As a case without a name is, and a generated one."""
    return bool(re.fullmatch(rf"({re.escape(case.group)}-)?[0-9]+", case.name))


def _contents(exercises: list[ExerciseInfo]) -> Contents:
    return {
        info.id: {
            c.name: digest([c.stdin, c.files, c.call, c.expected, c.expected_files]).hex()
            for c in filter(_is_numbered, info.cases)
        }
        for info in exercises
    }


def _objection(exercise: str, name: str, content: str, cases: dict[str, str]) -> str:
    if moved := next((other for other in cases if cases[other] == content), None):
        cause = _("case {name} of {id} has moved, and is now case {new}; write that under “case”")
    else:
        cause = _(
            "case {name} of {id} has been changed or removed since this row was written. Clear "
            "the row and grade again; add it anew if the present case {name} needs it"
        )
    return cause.format(name=name, id=exercise, new=moved)


def pin_cases(
    marks: MarksFile,
    rows: list[tuple[Entry, str, str]],
    exercises: list[ExerciseInfo],
    shown: list[ExerciseInfo],
) -> None:
    """`rows` come with their exercise and case. `shown` is as the last report had them."""
    file = marks.path.with_name(f".{marks.path.name}.cases")
    noted: Contents = {}
    with suppress(FileNotFoundError, msgspec.DecodeError):
        noted = msgspec.json.decode(file.read_bytes(), type=Contents)
    if not (rows or noted):
        return
    present, seen = _contents(exercises), _contents(shown)
    pins = {id_: own for id_, own in noted.items() if id_ not in present}
    named = {(id_, name) for _entry, id_, name in rows}
    for entry, id_, name in rows:
        if not (content := present[id_].get(name)):
            continue
        earlier = noted.get(id_, {})
        meant = earlier.get(name) or seen.get(id_, {}).get(name, content)
        # The teacher may have given the row its case's new number.
        is_renumbered = any(
            held == content and present[id_].get(old) != held
            for old, held in earlier.items()
            if name not in earlier or (id_, old) not in named
        )
        if meant != content and not is_renumbered:
            raise fault(marks, entry, _objection(id_, name, meant, present[id_]))
        pins.setdefault(id_, {})[name] = content
    if pins != noted:
        with replacing(file) as stream:
            stream.write(msgspec.json.encode(pins))
