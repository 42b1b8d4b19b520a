"""This module pairs an answer's items with the expected ones, in any order, within a tolerance.

Agreement within a tolerance is not transitive, so the first partner that fits may be the wrong one.
This is bipartite matching by augmenting paths.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from grader.judging.comparing.tolerance import Tolerance


class Item(NamedTuple):
    """Describes an item well enough that its likely partners are found quickly."""

    key: Hashable
    """Only identical items have the same key."""
    shape: Hashable
    """This is the item without its numbers. Items that agree have the same shape."""
    numbers: tuple[Decimal, ...] = ()


class UnpairedReason(Enum):
    UNEXPECTED = auto()
    REPEATED = auto()
    MISSING = auto()


class Unpaired(NamedTuple):
    reason: UnpairedReason
    position: int
    """It counts among the expected items for a missing one, and else among the actual ones."""


def _by_shape(items: Sequence[Item]) -> dict[Hashable, list[int]]:
    groups = defaultdict(list)
    for position in sorted(range(len(items)), key=lambda position: items[position].numbers):
        groups[items[position].shape].append(position)
    return groups


class Pairing:
    """Pairs two lists of items. `agree` takes an actual and an expected position."""

    def __init__(
        self,
        actual: Sequence[Item],
        expected: Sequence[Item],
        agree: Callable[[int, int], bool],
        tolerance: Tolerance,
    ) -> None:
        self._actual, self._expected = actual, expected
        self._agree, self._tolerance = agree, tolerance
        self._groups = _by_shape(expected)
        self._columns: dict[Hashable, int] = {}
        self._partners: dict[int, int] = {}
        """This maps the position of each paired expected item to that of its actual item."""
        # Sorted order pairs nearly all items of nearly all answers.
        for shape, group in _by_shape(actual).items():
            pairs = zip(group, self._groups.get(shape, ()), strict=False)
            self._partners |= {wanted: got for got, wanted in pairs if agree(got, wanted)}

    def _most_varied_column(self, shape: Hashable) -> int:
        """Choose one of the shape's numbers to search by, and sort its expected items by it."""
        if shape not in self._columns:
            group, expected = self._groups[shape], self._expected
            columns = zip(*(expected[position].numbers for position in group), strict=True)
            variety = [len(set(column)) for column in columns]
            column = self._columns[shape] = variety.index(max(variety))
            group.sort(key=lambda position: expected[position].numbers[column])
        return self._columns[shape]

    def _candidates(self, got: int) -> Iterator[int]:
        _key, shape, numbers = self._actual[got]
        group = self._groups.get(shape, [])
        if group and numbers:
            column = self._most_varied_column(shape)
            low, high = self._tolerance.window(numbers[column])

            def size(position: int) -> Decimal:
                return self._expected[position].numbers[column]

            group = group[bisect_left(group, low, key=size) : bisect_right(group, high, key=size)]
        return (wanted for wanted in group if self._agree(got, wanted))

    def _find_partner(self, first: int) -> bool:
        """Pair an actual item, and move others to new partners if that is what it takes."""
        explored = {self._actual[first].key}
        taker: dict[int, int] = {}
        gives_up: dict[int, int] = {}
        queue = [first]
        for got in queue:
            for wanted in self._candidates(got):
                taker.setdefault(wanted, got)
                if (holder := self._partners.get(wanted)) is None:
                    self._partners[wanted] = got
                    while got in gives_up:
                        wanted = gives_up[got]
                        got = taker[wanted]
                        self._partners[wanted] = got
                    return True
                if self._actual[holder].key not in explored:
                    explored.add(self._actual[holder].key)
                    gives_up[holder] = wanted
                    queue.append(holder)
        return False

    def first_unpaired(self) -> Unpaired | None:
        """Return the first item that gets no partner."""
        paired = set(self._partners.values())
        for got in range(len(self._actual)):
            if got not in paired and not self._find_partner(got):
                is_expected = next(self._candidates(got), None) is not None
                reason = UnpairedReason.REPEATED if is_expected else UnpairedReason.UNEXPECTED
                return Unpaired(reason, got)
        missing = (wanted for wanted in range(len(self._expected)) if wanted not in self._partners)
        return next((Unpaired(UnpairedReason.MISSING, wanted) for wanted in missing), None)
