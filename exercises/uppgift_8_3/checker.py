"""The calls must be the expected ones in their order, and the two totals must follow them."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from grader.toolkit import Attempt, Cell, Grid, Line, Sentence, Wrong, lines, say

from ..shared.doubts import stray_line
from ..shared.listings import Entry, entries_on, require_width
from ..shared.remarks import without_remarks

ARGUMENTS = ("row", "ld", "rd")
CALL = ("a call", "ett anrop")
TOTALS = ("Antal lösningar", "Antal anrop")
_SENTENCES = [
    Sentence(
        *(name + rest for name in names for rest in (": {}", " {}", " = {}")),
        bare=False,
    )
    for names in ((TOTALS[0], "Antal lösning"), (TOTALS[1],))
]
_BARE = re.compile(r"(-?[0-9]+) ?\.?")
_BEFORE_TOTAL = re.compile(r"(?=antal)", re.IGNORECASE)


def _totals_on(line: Line, stated: int) -> Iterator[tuple[int, str]]:
    """Index in TOTALS, and value. A bare value is the next total after the `stated` ones."""
    if bare := _BARE.fullmatch(line.text):
        yield min(stated, 1), bare[1]
    for part in _BEFORE_TOTAL.split(line.text)[1:]:
        for index, sentence in enumerate(_SENTENCES):
            yield from ((index, value) for value in sentence.answers(part))


def _read(text: str) -> tuple[list[Entry], list[tuple[int, Line]]]:
    calls: list[Entry] = []
    totals: list[tuple[int, Line]] = []
    for line in lines(without_remarks(text)):
        if found := list(_totals_on(line, len(totals))):
            totals += ((index, Line(value, line.span)) for index, value in found)
        else:
            calls += entries_on(line, len(ARGUMENTS))
    return calls, totals


def _draw(wanted: Entry, got: Entry) -> Grid:
    width = max(4, *(value.bit_length() for value in wanted.numbers))
    rows: list[list[Cell | None]] = []
    for name, right, given in zip(ARGUMENTS, wanted.numbers, got.numbers, strict=True):
        bits = [(right >> place & 1, (right ^ given) >> place & 1) for place in range(width)]
        cells = [Cell(str(bit), "bad" if wrong else "plain") for bit, wrong in bits]
        rows.append([Cell(name, "dim"), *reversed(cells)])
    caption = say(
        "The right arguments in binary. Yours differ in the marked bits.",
        "Rätt argument, binärt. Dina avviker i de markerade bitarna.",
    )
    return Grid(rows, caption)


def _show(call: Entry) -> str:
    return " ".join(map(str, call.numbers))


def _check_calls(output: str, calls: list[Entry], expected: list[Entry]) -> None:
    for number, (got, wanted) in enumerate(zip_longest(calls, expected), 1):
        if not got:
            raise Wrong(
                f"Call {number} of {len(expected)} is missing. It should be {_show(wanted)}.",
                f"Anrop {number} av {len(expected)} saknas. Det ska vara {_show(wanted)}.",
            )
        require_width(got, len(ARGUMENTS), say(f"Call {number}", f"Anrop {number}"), CALL, output)
        if wanted and got.numbers == wanted.numbers:
            continue
        note = stray_line(CALL, output, (call.span for call in calls), got.span)
        if not wanted:
            raise Wrong(
                f"Call {number} is one too many: the list should have {len(expected)}.{note}",
                f"Anrop {number} är ett för mycket: listan ska ha {len(expected)}.{note}",
                at=got.span,
            )
        raise Wrong(
            f"Call {number} should be {_show(wanted)}, not {_show(got)}.{note}",
            f"Anrop {number} ska vara {_show(wanted)}, inte {_show(got)}.{note}",
            at=got.span,
            picture=_draw(wanted, got),
        )


def _check_totals(totals: list[tuple[int, Line]], expected: list[str], end_of_calls: int) -> None:
    latest = 0
    for index, total in totals:
        if index < latest or total.span[0] < end_of_calls:
            raise Wrong(
                f"The order should be: the calls, “{TOTALS[0]}”, “{TOTALS[1]}”.",
                f"Ordningen ska vara: anropen, ”{TOTALS[0]}”, ”{TOTALS[1]}”.",
                at=total.span,
            )
        if total.text != expected[index]:
            raise Wrong(
                f"“{TOTALS[index]}” should be {expected[index]}, not {total.text[:20]}.",
                f"”{TOTALS[index]}” ska vara {expected[index]}, inte {total.text[:20]}.",
                at=total.span,
            )
        latest = index
    for index, name in enumerate(TOTALS):
        if index not in dict(totals):
            raise Wrong(f"The line “{name}: …” is missing.", f"Raden ”{name}: …” saknas.")


def check(attempt: Attempt) -> None:
    calls, totals = _read(attempt.output)
    expected_calls, expected_totals = _read(attempt.expected)
    _check_calls(attempt.output, calls, expected_calls)
    end_of_calls = calls[-1].span[1] if calls else 0
    _check_totals(totals, [total.text for _index, total in expected_totals], end_of_calls)
