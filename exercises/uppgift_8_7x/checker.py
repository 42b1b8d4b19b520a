"""Fills the student's squares and counts the islands that remain."""

import re
from collections.abc import Iterator

from grader.toolkit import Attempt, Line, Sentence, Wrong, lines, say

from ..shared.maps import Map, Square

MOST_FILLED = 4

_COUNT = Sentence("Kartan har {} öar", "Kartan har {} ö")
_NUMBER = re.compile(r"-?[0-9]+")
_PAIR = re.compile(r"(?<![\w.-])(-?[0-9]++)[ \t,;]++(-?[0-9]++)(?!\w|\.[0-9])")


def _pairs(output: str) -> Iterator[re.Match[str]]:
    for line in lines(output):
        pairs = list(_PAIR.finditer(output, *line.span))
        if pairs and len(_NUMBER.findall(line.text.rpartition(":")[2])) > 2 * len(pairs):
            raise Wrong(
                "A square is two numbers, row and column. This line has a number too many.",
                "En ruta är två tal, rad och kolumn. Den här raden har ett tal för mycket.",
                at=line.span,
            )
        yield from pairs


def _stated_count(output: str) -> Line:
    # Without this, the square “2,3” would be read as a count with a decimal comma.
    return _COUNT.read(_PAIR.sub(lambda pair: "#" * len(pair[0]), output))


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


def _filled_squares(chart: Map, output: str) -> list[Square]:
    filled: list[Square] = []
    for number, pair in enumerate(_pairs(output), 1):
        row, column = (int(text) if len(text) < 10 else 0 for text in pair.groups())
        if fault := _fault(chart, filled, (row, column)):
            name = f"{number}, ({pair[1]:.12}, {pair[2]:.12})"
            picture = chart.picture(_caption(), filled, (row, column))
            raise Wrong(
                f"Square {name}: {fault}", f"Ruta {name}: {fault}", at=pair.span(), picture=picture
            )
        filled.append((row, column))
    return filled


def check(attempt: Attempt) -> None:
    chart = Map.of(attempt)
    stated = _stated_count(attempt.output)
    filled = _filled_squares(chart, attempt.output)
    left, fewest = len(chart.islands(filled)), int(_stated_count(attempt.expected).text)
    if stated.text != str(left):
        raise Wrong(
            f"The number of islands is {left}, not {stated.text:.20}, "
            f"when the squares that you list ({len(filled)}) are filled.",
            f"Antalet öar är {left}, inte {stated.text:.20}, "
            f"när rutorna som du anger ({len(filled)} st) är fyllda.",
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
