"""This module keeps track of the cases that have only a number for a name.

Numbers shift as the spec is edited. So a decision records what the case held, and never passes on
to another case.
"""

import re

from grader.grading.examining.observer import digest
from grader.results import CaseInfo, ExerciseInfo
from grader.translation import _

CaseDigests = dict[str, dict[str, str]]
"""A digest of each case's input and answer, by exercise and by case."""


def _is_numbered(case: CaseInfo) -> bool:
    """Tell whether the name is just a number, as that of an unnamed or generated case is."""
    return bool(re.fullmatch(rf"({re.escape(case.group)}-)?[0-9]+", case.name))


def _case_digest(case: CaseInfo) -> str:
    """Digest what the case holds. Keys that it does not use leave a stored digest as it is."""
    parts: list[object] = [case.stdin, case.files, case.call, case.expected, case.expected_files]
    optional = case.seed, case.expected_stderr, case.exit_status
    if case.args or any(part is not None for part in optional):
        parts += [case.args, *optional]
    return digest(parts).hex()


def case_digests(exercises: list[ExerciseInfo]) -> CaseDigests:
    return {
        info.id: {c.name: _case_digest(c) for c in filter(_is_numbered, info.cases)}
        for info in exercises
    }


def describe_case_change(exercise: str, name: str, content: str, cases: dict[str, str]) -> str:
    """Tell the teacher that the case with this digest has moved, or has been changed."""
    if moved := next((other for other in cases if cases[other] == content), None):
        cause = _("case {name} of {id} has moved, and is now case {new}; write that under “case”")
    else:
        cause = _(
            "case {name} of {id} has been changed or removed since this row was written. Clear "
            "the row and grade again; add it anew if the present case {name} needs it"
        )
    return cause.format(name=name, id=exercise, new=moved)
