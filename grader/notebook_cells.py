"""A notebook is graded as one Python file, in which comments mark where each cell begins."""

import re
from typing import NamedTuple

_HEADING = "# Notebook: "
_CELL_MARK = re.compile(r"# %% cell ([0-9]{1,6})")


class CellPlace(NamedTuple):
    notebook: str
    cell: int
    line: int


def heading(notebook: str) -> str:
    """Return the file's first line. The name can neither end that line nor declare an encoding."""
    return _HEADING + re.sub(r"[\s:=\0]+", " ", notebook)


def cell_mark(number: int) -> str:
    return f"# %% cell {number}"


def place_in_notebook(text: str, line: int) -> CellPlace | None:
    """Return where a line of the file stands in its notebook, if it was made from one."""
    if not text.startswith(_HEADING):
        return None
    first, *lines = text.split("\n", line)[: max(line, 1)]
    for distance, earlier in enumerate(reversed(lines)):
        if mark := _CELL_MARK.fullmatch(earlier):
            return CellPlace(first.removeprefix(_HEADING), int(mark[1]), max(distance, 1))
    return None
