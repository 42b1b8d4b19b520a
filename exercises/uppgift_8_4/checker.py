"""Replays drag.txt on the board."""

from grader.toolkit import Attempt, Grid, Wrong, say

from ..shared.doubts import MOVE, stray_line
from ..shared.english_board import FIRST, HOLES, JUMPS, Hole, Position, draw, read_position
from ..shared.listings import entries, require_width, taken_back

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
    for hole in (start, over):
        if hole not in marbles:
            return f"there is no marble at {hole}.", f"det finns ingen kula på {hole}."
    if target in marbles:
        return f"{target} is not empty.", f"{target} är inte tomt."
    return None


def _draw_move(marbles: Position, move: tuple[Hole, ...], number: int) -> Grid:
    picture = draw(marbles, say(f"Before move {number}", f"Före drag {number}"), move)
    start, _over, target = move
    if start in HOLES and target in HOLES and start != target:
        tail, head = ((row - FIRST, col - FIRST) for row, col in (start, target))
        picture.arrows = [(tail, head)]
    return picture


def check(attempt: Attempt) -> None:
    marbles = read_position(attempt.stdin)
    text = attempt.written[FILE]
    number, listed = 0, entries(text, 6)
    for number, entry in enumerate(listed, 1):
        require_width(entry, 6, say(f"Move {number}", f"Drag {number}"), MOVE, text, FILE)
        move = tuple(zip(entry.numbers[::2], entry.numbers[1::2], strict=True))
        if fault := _fault(marbles, move):
            note = stray_line(MOVE, text, (other.span for other in listed), entry.span)
            if not note and number > 1 and len(marbles) > 1 and move in JUMPS:
                note = taken_back()
            raise Wrong(
                f"Move {number}, {move[0]} over {move[1]} to {move[2]}: {fault[0]}{note}",
                f"Drag {number}, {move[0]} över {move[1]} till {move[2]}: {fault[1]}{note}",
                at=entry.span,
                file=FILE,
                picture=_draw_move(marbles, move, number),
            )
        marbles = marbles.symmetric_difference(move)
    if not number:
        raise Wrong(
            f"{FILE} holds no move (a line of six numbers), but this position can be won. The last "
            "marble may end in any hole. Are all three holes restored when the search backs?",
            f"{FILE} innehåller inget drag (en rad med sex tal), men ställningen går att lösa. Den "
            "sista kulan får hamna var som helst. Återställs alla tre hålen när sökningen backar?",
            picture=draw(marbles, say("The position", "Ställningen")),
        )
    if len(marbles) > 1:
        raise Wrong(
            f"After move {number}, the last one, {len(marbles)} marbles are left instead of one.",
            f"Efter drag {number}, det sista, finns {len(marbles)} kulor kvar i stället för en.",
            picture=draw(marbles, say("After your last move", "Efter ditt sista drag")),
        )
