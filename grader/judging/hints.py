"""This module picks the hints of an exercise's spec that apply to a failed case."""

import re
from collections.abc import Iterator

from grader.course.model import Case, Exercise
from grader.course.spec import HintSpec
from grader.results import Verdict


def from_spec(exercise: Exercise, case: Case, verdict: Verdict, output: str) -> Iterator[HintSpec]:
    group = next((g.name for g in exercise.groups if any(c is case for c in g.cases)), None)
    for hint in exercise.spec.hints:
        answer = rf"(?<![\w-]){re.escape(hint.answer or '')}(?!\w)"
        if (
            hint.case in (None, case.name)
            and hint.group in (None, group)
            and verdict in (hint.verdicts or [verdict])
            and (not hint.answer or re.search(answer, output, re.IGNORECASE))
        ):
            yield hint
