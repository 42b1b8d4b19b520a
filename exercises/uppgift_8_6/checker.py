"""Replays the moves on the row of tiles."""

import re

from grader.toolkit import Attempt, Cell, Grid, Wrong, say

from ..shared.doubts import MOVE, Span, read_as, stray_line
from ..shared.listings import entries, taken_back

BLACK, WHITE, GAP = "B", "W", "_"
_ECHO_OF_INPUT = re.compile(r"\bk ?= ?[0-9]+", re.IGNORECASE)


def _squares(output: str) -> list[tuple[int, Span]]:
    """Every square that is named, in order, however the moves are spread over lines."""
    blanked = _ECHO_OF_INPUT.sub(lambda echo: "k".ljust(len(echo[0])), output)
    return [(square, entry.span) for entry in entries(blanked, 2) for square in entry.numbers]


def _draw(tiles: list[str], caption: str, move: tuple[int, ...] = ()) -> Grid:
    squares = range(1, len(tiles) + 1)
    letters = {BLACK: say("B", "S"), WHITE: say("W", "V"), GAP: GAP}
    return Grid(
        [
            [Cell(str(square), "dim") for square in squares],
            [Cell(letters[tiles[s - 1]], "bad" if s in move else "plain") for s in squares],
        ],
        caption,
    )


def _fault(tiles: list[str], start: int, target: int, is_first: bool) -> tuple[str, str] | None:
    for square in (start, target):
        if not 1 <= square <= len(tiles):
            return (
                f"there is no square {square}. They are numbered from 1 to {len(tiles)}.",
                f"det finns ingen ruta {square}. De är numrerade från 1 till {len(tiles)}.",
            )
    if tiles[start - 1] == GAP:
        return f"square {start} is empty.", f"ruta {start} är tom."
    if tiles[target - 1] != GAP:
        return f"square {target} is not empty.", f"ruta {target} är inte tom."
    if abs(start - target) > 2:
        return "a tile may jump over one tile only.", "en bricka får bara hoppa över en bricka."
    if is_first and tiles[start - 1] != BLACK:
        return "black moves first.", "svart flyttar först."
    return None


def check(attempt: Attempt) -> None:
    k = int(attempt.stdin)
    allowed = k * k + 2 * k
    tiles = [*BLACK * k, GAP, *WHITE * k]
    goal = tiles[::-1]
    squares = _squares(attempt.output)
    if not squares:
        raise Wrong(
            "The output holds no moves. Write each as from and to, such as “3 4”.",
            "Utskriften innehåller inga drag. Skriv varje drag som från och till, som ”3 4”.",
        )
    spans = [span for _square, span in squares]
    moves = zip(squares[::2], squares[1::2], strict=False)
    for number, ((start, first), (target, last)) in enumerate(moves, 1):
        fault = _fault(tiles, start, target, is_first=number == 1)
        if number > allowed:
            fault = f"only {allowed} moves are allowed.", f"bara {allowed} drag är tillåtna."
        if fault:
            note = stray_line(MOVE, attempt.output, spans, last)
            if number > allowed or not 1 <= min(start, target) <= max(start, target) <= len(tiles):
                note = note or read_as(MOVE, attempt.output, last)
            elif number > 1 and tiles[target - 1] != GAP:
                note = note or taken_back()
            caption = say(f"Before move {number}", f"Före drag {number}")
            raise Wrong(
                f"Move {number}, {start} → {target}: {fault[0]}{note}",
                f"Drag {number}, {start} → {target}: {fault[1]}{note}",
                at=(first[0], last[1]),
                picture=_draw(tiles, caption, (start, target)),
            )
        tiles[start - 1], tiles[target - 1] = GAP, tiles[start - 1]
    made = len(squares) // 2
    if len(squares) % 2:
        note = read_as(MOVE, attempt.output, spans[-1])
        raise Wrong(
            f"Move {made + 1} has only one square. A move is from and to.{note}",
            f"Drag {made + 1} har bara en ruta. Ett drag är från och till.{note}",
            at=spans[-1],
        )
    # No game is shorter than `allowed`, so one that reaches the goal has the right length.
    if tiles != goal:
        raise Wrong(
            f"After move {made}, the last one, the colours have not changed places.",
            f"Efter drag {made}, det sista, har färgerna inte bytt plats.",
            picture=_draw(tiles, say("After your last move", "Efter ditt sista drag")),
        )
