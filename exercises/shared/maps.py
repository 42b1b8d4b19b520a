"""Maps of land and water, for the two exercises about islands."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple, Self

from grader.toolkit import Attempt, Cell, Grid, Input

Square = tuple[int, int]
"""Row and column, from 1."""


class Map(NamedTuple):
    height: int
    width: int
    land: frozenset[Square]

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        height, width, *rows = attempt.files[attempt.stdin.strip()].split()
        land = frozenset(
            (row, column)
            for row, line in enumerate(rows, 1)
            for column, sign in enumerate(line, 1)
            if sign == "x"
        )
        return cls(int(height), int(width), land)

    def islands(self, filled: Collection[Square] = ()) -> list[set[Square]]:
        """In reading order. Students get this file, so it leaves the search to them."""
        found: list[set[Square]] = []
        for row, column in sorted(self.land.union(filled)):
            earlier = {(row - 1, column), (row, column - 1)}
            joined = {(row, column)}.union(*(island for island in found if island & earlier))
            found = [*(island for island in found if not island & earlier), joined]
        return sorted(found, key=min)

    def picture(
        self, caption: str, filled: Collection[Square] = (), bad: Square | None = None
    ) -> Grid:
        """Each square of land shows its island's number."""
        numbers = {s: n for n, island in enumerate(self.islands(filled), 1) for s in island}

        def cell(square: Square) -> Cell:
            if (number := numbers.get(square)) is None:
                return Cell("~", "bad" if square == bad else "dim")
            if square == bad:
                return Cell(str(number), "bad", number)
            return Cell(str(number), "good" if square in filled else "plain", number)

        columns = range(1, self.width + 1)
        rows = range(1, self.height + 1)
        return Grid([[cell((r, c)) for c in columns] for r in rows], caption, numbered_from=1)


def random_input(random: Random, height: int, width: int, share_of_land: float) -> Input:
    squares = height * width
    land = set(random.sample(range(squares), round(share_of_land * squares)))
    signs = "".join("x" if square in land else "o" for square in range(squares))
    rows = "".join(f"{signs[start : start + width]}\n" for start in range(0, squares, width))
    name = f"oar{random.randint(2, 99)}.dat"
    return Input(stdin=f"{name}\n", files={name: f"{height} {width}\n{rows}"})
