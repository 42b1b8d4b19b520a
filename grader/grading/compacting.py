"""This module makes a result smaller in memory, as a large class has half a million cases at once.

Equal parts become one object. Nothing changes a case's result once it is graded.
"""

import sys
from functools import lru_cache
from typing import Any

from grader.results import CaseResult, ExerciseResult, Frame
from grader.toolkit import Graph, Grid

_NO_FILES: dict[str, str] = {}
_NO_FRAMES: list[Frame] = []
_NO_HINTS: list[str] = []


@lru_cache(maxsize=4096, typed=True)
def _shared(value: Any) -> Any:
    return value


def _compact_failure(case: CaseResult) -> None:
    case.message, case.hints = sys.intern(case.message), list(map(sys.intern, case.hints))
    for frame in case.traceback:
        frame.file, frame.function = sys.intern(frame.file), sys.intern(frame.function)
        frame.code = sys.intern(frame.code)
    if isinstance(picture := case.picture, Grid):
        picture.rows = [list(map(_shared, row)) for row in picture.rows]
    elif isinstance(picture, Graph):
        picture.edges = list(map(_shared, picture.edges))


def compact(result: ExerciseResult) -> ExerciseResult:
    for group in result.groups:
        group.name, group.max_score = sys.intern(group.name), _shared(group.max_score)
    printed: dict[str, str] = {}
    for case in result.cases:
        if case.message:
            _compact_failure(case)
        case.name = sys.intern(case.name)
        case.time, case.memory = _shared(case.time), _shared(case.memory)
        case.output = printed.setdefault(case.output, case.output)
        case.dialogue = printed.setdefault(case.dialogue, case.dialogue)
        case.written = case.written or _NO_FILES
        case.traceback, case.hints = case.traceback or _NO_FRAMES, case.hints or _NO_HINTS
    return result
