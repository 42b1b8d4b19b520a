"""Fills the student's squares and counts the islands that remain."""

from grader.toolkit import Attempt, Line, Sentence, Wrong, say

from ..shared.doubts import read_as, stray_line
from ..shared.listings import Entry, entries
from ..shared.maps import Map, Square
from ..shared.remarks import blank, without_remarks

MOST_FILLED = 4
SQUARE = ("a square", "en ruta")

_COUNT = Sentence("Kartan har {} öar", "Kartan har {} ö")


def _read(text: str) -> tuple[Line, list[Entry]]:
    """The count of islands, and the stretches that name squares."""
    listed = [entry for entry in entries(text, 2) if len(entry.numbers) > 1]
    # Left in, the square “2,3” would be read as a count with a decimal comma.
    rest = list(text)
    for start, end in (entry.span for entry in listed):
        rest[start:end] = blank(text[start:end])
    return _COUNT.read("".join(rest)), listed


def _fault(chart: Map, filled: list[Square], square: Square) -> str | None:
    row, column = square
    if not (1 <= row <= chart.height and 1 <= column <= chart.width):
        return say(
            f"it is outside the map. Rows run from 1 to {chart.height}, "
            f"and columns from 1 to {chart.width}.",
            f"den ligger utanför kartan. Raderna går från 1 till {chart.height} "
            f"och kolumnerna från 1 till {chart.width}.",
        )
    if square in chart.land:
        return say(
            "it is land already. Give the row first, and count from 1.",
            "den är redan land. Ange raden först, och räkna från 1.",
        )
    if square in filled:
        return say("it is listed twice.", "den står med två gånger.")
    if len(filled) == MOST_FILLED:
        return say("at most four squares may be filled.", "högst fyra rutor får fyllas.")
    return None


def _caption() -> str:
    return say(
        "The islands, numbered, with your squares marked; ~ is water.",
        "Öarna, numrerade, med dina rutor markerade; ~ är vatten.",
    )


def _filled_squares(chart: Map, output: str, listed: list[Entry]) -> list[Square]:
    filled: list[Square] = []
    for numbers, span in listed:
        if len(numbers) % 2:
            fault = say(
                "A square is two numbers, row and column. This line has a number too many.",
                "En ruta är två tal, rad och kolumn. Den här raden har ett tal för mycket.",
            )
            raise Wrong(fault + read_as(SQUARE, output, span), at=span)
        for square in zip(numbers[::2], numbers[1::2], strict=True):
            if reason := _fault(chart, filled, square):
                note = stray_line(SQUARE, output, (entry.span for entry in listed), span)
                rest = (
                    f"{len(filled) + 1}, {square}: {reason}{note or read_as(SQUARE, output, span)}"
                )
                picture = chart.picture(_caption(), filled, square)
                raise Wrong(f"Square {rest}", f"Ruta {rest}", at=span, picture=picture)
            filled.append(square)
    return filled


def check(attempt: Attempt) -> None:
    chart = Map.of(attempt)
    stated, listed = _read(without_remarks(attempt.output, attempt.files[attempt.stdin.strip()]))
    filled = _filled_squares(chart, attempt.output, listed)
    left, fewest = len(chart.islands(filled)), int(_read(attempt.expected)[0].text)
    if stated.text != str(left):
        note = stray_line(SQUARE, attempt.output, (entry.span for entry in listed))
        raise Wrong(
            f"The number of islands is {left}, not {stated.text:.20}, "
            f"when the squares that you list ({len(filled)}) are filled.{note}",
            f"Antalet öar är {left}, inte {stated.text:.20}, "
            f"när rutorna som du anger ({len(filled)} st) är fyllda.{note}",
            at=stated.span,
            picture=chart.picture(_caption(), filled),
        )
    if left > fewest:
        raise Wrong(
            f"Your filling leaves {left}, but the number of islands can be as low as {fewest}.",
            f"Din fyllning lämnar {left}, men antalet öar kan bli så lågt som {fewest}.",
            at=stated.span,
            picture=chart.picture(_caption(), filled),
        )
