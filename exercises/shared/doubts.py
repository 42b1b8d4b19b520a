"""Telling the student which line was read as an item, when it may not have been meant as one."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable

from grader.toolkit import lines, say

Span = tuple[int, int]
Kind = tuple[str, str]
"""What a line was read as, in English and in Swedish."""

MOVE = ("a move", "ett drag")
_LONGEST_QUOTE = 40


def read_as(kind: Kind, text: str, at: Span) -> str:
    """Two sentences to put after an objection, about the line where `at` begins."""
    line = text[text.rfind("\n", 0, at[0]) + 1 :].partition("\n")[0].strip()
    quote = line if len(line) <= _LONGEST_QUOTE else f"{line[:_LONGEST_QUOTE]}…"
    return say(
        f" The line “{quote}” was read as {kind[0]}. Extra output belongs on standard error.",
        f" Raden ”{quote}” lästes som {kind[1]}. Extra utskrifter hör hemma på standard error.",
    )


def _shape(line: str) -> tuple[bool, int]:
    return bool(re.search(r"[^\W\d_]{3}", line)), len(re.findall(r"\w+", line))


def stray_line(kind: Kind, text: str, items: Iterable[Span], at: Span | None = None) -> str:
    """`read_as` for the first item, up to the one `at` fault, on a line unlike the others."""
    printed = list(lines(text))
    starts, shapes = [line.span[0] for line in printed], [_shape(line.text) for line in printed]
    places = [(item, bisect_right(starts, item[0]) - 1) for item in items]
    counts = Counter(shapes[index] for _item, index in places)
    # Between equally common shapes, the plainer is taken for the answer's.
    usual = max(sorted(counts), key=counts.__getitem__, default=None)
    for item, index in places:
        has_words = shapes[index][0]
        is_odd = shapes[index] != usual or (has_words and len(places) == 1)
        if is_odd and (at is None or item[0] < at[1]):
            return read_as(kind, text, item)
    return ""
