"""Reading lists of numbers, such as moves or holes, out of output that a person has worded."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grader.toolkit import Line, Wrong, fold, lines, say

from .doubts import Kind, Span, read_as
from .remarks import without_remarks

# A dash is a sign only where it cannot stand between two numbers, as it does in 3-4.
_NUMBER = re.compile(r"((?<![^\s(\[,=:])-)?([0-9]+)")
_DECIMAL = re.compile(r"(?<![0-9])[0-9]+\.[0-9]+")
_WORD = re.compile(r"[^\W0-9_]+")
_MOST_DIGITS = 18
_LABELS = {
    *("r", "row", "rad", "c", "col", "column", "k", "kol", "kolumn", "ld", "rd"),
    *("from", "fran", "over", "to", "till", "square", "ruta"),
}
_PLACES = {"plats", "position", "pos", "place", "rutan", "raden", "kolumnen"}
_FILLERS = {"och", "and", "hal", "halet", "hole", "tom", "tomma", "empty", "the", "nr"}
"""These join two numbers only together with a label or a place: “5 hål, 2 kulor” is no pair."""


class Entry(NamedTuple):
    numbers: tuple[int, ...]
    span: Span


def _has_prose(text: str) -> bool:
    return bool(_WORD.search(text)) and not _LABELS.issuperset(_WORD.findall(fold(text)))


def _joins(gap: str) -> bool:
    words = set(_WORD.findall(fold(gap)))
    return not words or (words <= _LABELS | _PLACES | _FILLERS and not words <= _FILLERS)


def _value(number: re.Match[str]) -> int:
    size = int(number[2].lstrip("0")[:_MOST_DIGITS] or 0)
    return -size if number[1] else size


def _runs(text: str) -> Iterator[list[re.Match[str]]]:
    """The stretches of numbers that have only signs and labels between them."""
    run: list[re.Match[str]] = []
    for number in _NUMBER.finditer(text):
        if run and not _joins(text[run[-1].end() : number.start()]):
            yield run
            run = []
        run.append(number)
    if run:
        yield run


def entries_on(line: Line, width: int) -> Iterator[Entry]:
    """Each stretch of numbers that may be meant as one or more items of `width` numbers.

    A running number, as in "Move 1: 3 4", is left out. So are too few numbers among other words.
    """
    text, offset = line.text, line.span[0]
    in_prose = _has_prose(text)
    if in_prose:
        # Among words, the likes of "Uppgift 8.6" and "0.25 s" are words too.
        text = _DECIMAL.sub(lambda decimal: "x" * len(decimal[0]), text)
    for run in _runs(text):
        if len(run) > 1 and len(run) % width == 1:
            gap = text[run[0].end() : run[1].start()]
            if gap[0] in ".)" or ":" in gap:
                del run[0]
        if len(run) >= width or not in_prose:
            yield Entry(tuple(map(_value, run)), (offset + run[0].start(), offset + run[-1].end()))


def entries(text: str, width: int) -> list[Entry]:
    return [entry for line in lines(without_remarks(text)) for entry in entries_on(line, width)]


def require_width(
    entry: Entry, width: int, name: str, kind: Kind, text: str, file: str | None = None
) -> None:
    """`name` is what to call the entry, such as "Move 3", and `text` is where it stands."""
    if len(entry.numbers) != width:
        note = read_as(kind, text, entry.span)
        raise Wrong(
            f"{name}: a line should have {width} numbers, not {len(entry.numbers)}.{note}",
            f"{name}: en rad ska ha {width} tal, inte {len(entry.numbers)}.{note}",
            at=entry.span,
            file=file,
        )


def taken_back() -> str:
    """What to ask when a later move does not fit the board."""
    return say(
        " Is a move that the search took back still in the list?",
        " Står ett drag som sökningen tog tillbaka kvar i listan?",
    )
