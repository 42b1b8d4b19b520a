"""Every board must be legal and new, none may be missing, and the count must follow them."""

from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import combinations, islice

from grader.toolkit import Attempt, Cell, Grid, Line, Sentence, Wrong, lines, say

from ..shared.doubts import read_as
from ..shared.remarks import without_remarks

COUNT = Sentence(
    "Antal lösningar: {}", "Antal lösningar {}", "Antal lösningar = {}", "Antal lösning: {}"
)
ROW = ("a row of a board", "en rad på ett bräde")
Board = tuple[str, ...]


def _rows(text: str) -> Iterator[Line]:
    for line in lines(without_remarks(text)):
        squares = "".join(line.text.split()).upper()
        if squares and not squares.strip("D."):
            yield Line(squares, line.span)


def _boards(text: str, n: int) -> Iterator[tuple[Board, tuple[int, int]]]:
    all_rows, number = _rows(text), 0
    while rows := list(islice(all_rows, n)):
        number += 1
        for row in rows:
            if len(row.text) != n:
                note = read_as(ROW, text, row.span)
                raise Wrong(
                    f"Board {number}: a row should have {n} squares, not {len(row.text)}.{note}",
                    f"Bräde {number}: en rad ska ha {n} rutor, inte {len(row.text)}.{note}",
                    at=row.span,
                )
        span = rows[0].span[0], rows[-1].span[1]
        if len(rows) != n:
            raise Wrong(
                f"Board {number} should have {n} rows, not {len(rows)}.",
                f"Bräde {number} ska ha {n} rader, inte {len(rows)}.",
                at=span,
            )
        yield tuple(row.text for row in rows), span


@lru_cache(maxsize=32)
def _solutions(expected: str, n: int) -> list[Board]:
    return [board for board, _span in _boards(expected, n)]


def _draw(board: Board, caption: str, at_fault: Container[tuple[int, int]] = ()) -> Grid:
    def cell(square: tuple[int, int], sign: str) -> Cell:
        if square in at_fault:
            return Cell(sign, "bad")
        return Cell(sign, "plain" if sign == "D" else "dim")

    rows = enumerate(board, 1)
    return Grid(
        [[cell((r, c), sign) for c, sign in enumerate(row, 1)] for r, row in rows],
        caption,
        numbered_from=1,
    )


def _check_legal(board: Board, number: int, span: tuple[int, int]) -> None:
    caption = say(f"Board {number}", f"Bräde {number}")
    for r, row in enumerate(board, 1):
        if (count := row.count("D")) != 1:
            raise Wrong(
                f"Board {number}: row {r} has {count} queens. It should have one.",
                f"Bräde {number}: rad {r} har {count} damer. Den ska ha en.",
                at=span,
                picture=_draw(board, caption, [(r, c + 1) for c in range(len(row))]),
            )
    queens = [(r, row.index("D") + 1) for r, row in enumerate(board, 1)]
    for one, other in combinations(queens, 2):
        if abs(one[1] - other[1]) in (0, other[0] - one[0]):
            picture = _draw(board, caption, (one, other))
            picture.arrows = [((one[0] - 1, one[1] - 1), (other[0] - 1, other[1] - 1))]
            raise Wrong(
                f"Board {number}: the queens at {one} and {other} attack each other.",
                f"Bräde {number}: damerna på {one} och {other} hotar varandra.",
                at=span,
                picture=picture,
            )


def _check_count(output: str, boards: int, end_of_boards: int) -> None:
    count = COUNT.read(output)
    if count.text != str(boards):
        raise Wrong(
            f"The count should be {boards}, not {count.text[:20]}.",
            f"Antalet ska vara {boards}, inte {count.text[:20]}.",
            at=count.span,
        )
    if not any(COUNT.answers(line.text) for line in lines(output[end_of_boards:])):
        raise Wrong(
            "The count should come after the boards.",
            "Antalet ska stå efter brädena.",
            at=count.span,
        )


def check(attempt: Attempt) -> None:
    n = int(attempt.stdin)
    printed: dict[Board, int] = {}
    span = 0, 0
    for number, (board, span) in enumerate(_boards(attempt.output, n), 1):
        _check_legal(board, number, span)
        if (first := printed.setdefault(board, number)) != number:
            raise Wrong(
                f"Board {number} is the same as board {first}.",
                f"Bräde {number} är likadant som bräde {first}.",
                at=span,
                picture=_draw(board, say("Printed twice", "Utskrivet två gånger")),
            )
    solutions = _solutions(attempt.expected, n)
    if missing := next((board for board in solutions if board not in printed), None):
        raise Wrong(
            f"The output has {len(printed)} of {len(solutions)} solutions as boards of D and dots.",
            f"Utskriften har {len(printed)} av {len(solutions)} lösningar som bräden av D och "
            "punkter.",
            picture=_draw(missing, say("A missing solution", "En lösning som saknas")),
        )
    _check_count(without_remarks(attempt.output), len(solutions), span[1])
