"""Replays drag.txt on the board."""

from grader.toolkit import Attempt, Cell, Grid, Wrong, say

from ..shared.english_board import FIRST, HOLES, JUMPS, Hole, Position, draw, read_position
from ..shared.listings import entries, require_width

FILE = "drag.txt"


def _fault(marbles: Position, move: tuple[Hole, ...]) -> tuple[str, str] | None:
    start, over, target = move
    if len(marbles) == 1:
        return "the game is over, with one marble left.", "spelet är slut, med en kula kvar."
    for square in move:
        if square not in HOLES:
            return (
                f"{square} is not on the board, whose centre is (5, 5).",
                f"{square} ligger inte på brädet, vars mitt är (5, 5).",
            )
    if move not in JUMPS:
        return (
            "from, over and to must follow each other along a row or a column.",
            "från, över och till ska ligga i följd längs en rad eller en kolumn.",
        )
    if start not in marbles:
        return f"there is no marble at {start}.", f"det finns ingen kula på {start}."
    if over not in marbles:
        return (
            f"there is no marble at {over} to jump.",
            f"på {over} finns ingen kula att hoppa över.",
        )
    if target in marbles:
        return f"{target} is not empty.", f"{target} är inte tomt."
    return None


def _draw_move(marbles: Position, move: tuple[Hole, ...], number: int) -> Grid:
    marks = {
        hole: Cell("[x]" if hole in marbles else "[o]", "bad") for hole in move if hole in HOLES
    }
    picture = draw(marbles, say(f"Before move {number}", f"Före drag {number}"), marks)
    start, _over, target = move
    if start in HOLES and target in HOLES and start != target:
        tail, head = ((row - FIRST, col - FIRST) for row, col in (start, target))
        picture.arrows = [(tail, head)]
    return picture


def check(attempt: Attempt) -> None:
    marbles = read_position(attempt.stdin)
    number = 0
    for number, entry in enumerate(entries(attempt.written[FILE], 6), 1):
        require_width(entry, 6, (f"Move {number}", f"Drag {number}"), FILE)
        move = tuple(zip(entry.numbers[::2], entry.numbers[1::2], strict=True))
        if fault := _fault(marbles, move):
            raise Wrong(
                f"Move {number}, {move[0]} over {move[1]} to {move[2]}: {fault[0]}",
                f"Drag {number}, {move[0]} över {move[1]} till {move[2]}: {fault[1]}",
                at=entry.span,
                file=FILE,
                picture=_draw_move(marbles, move, number),
            )
        marbles = marbles.symmetric_difference(move)
    if not number:
        raise Wrong(
            f"{FILE} holds no move, but this position can be won. A move is a line of six numbers.",
            f"{FILE} innehåller inget drag, men ställningen går att lösa. Ett drag är en rad med "
            "sex tal.",
            picture=draw(marbles, say("The position", "Ställningen")),
        )
    if len(marbles) > 1:
        raise Wrong(
            f"After move {number}, the last one, {len(marbles)} marbles are left instead of one.",
            f"Efter drag {number}, det sista, finns {len(marbles)} kulor kvar i stället för en.",
            picture=draw(marbles, say("After your last move", "Efter ditt sista drag")),
        )
