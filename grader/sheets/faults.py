"""A sheet's faults are collected, so that the teacher can mend them all in one go."""

from collections.abc import Iterator
from contextlib import contextmanager

from grader.errors import SpecError
from grader.translation import _

MOST_SHOWN = 50


class SheetError(SpecError):
    """Lists one or more faults. Its own file, line and cause are those of the first."""

    def __init__(self, faults: list[SpecError]) -> None:
        super().__init__(faults[0].file, faults[0].line, faults[0].cause)
        self.faults = faults

    def __str__(self) -> str:
        lines = list(map(str, self.faults[:MOST_SHOWN]))
        if rest := len(self.faults) - len(lines):
            lines.append(_("More faults, not shown: {count}.").format(count=rest))
        return "\n".join(lines)


class Faults:
    """Collects the faults that are found in one file or several."""

    def __init__(self) -> None:
        self.found: list[SpecError] = []

    def add(self, *faults: SpecError) -> None:
        self.found += faults

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Keep a fault that the block raises, and go on after the block."""
        try:
            yield
        except SpecError as fault:
            self.add(fault)

    def raise_if_any(self) -> None:
        """Raise one error that lists each fault once, by file and row."""
        distinct = {str(fault): fault for fault in self.found}.values()
        if distinct:
            raise SheetError(sorted(distinct, key=lambda fault: (fault.file, fault.line)))
