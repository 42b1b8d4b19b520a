"""Reading a case's grid and arguments out of its Python text, and writing them into it."""

import ast
import re
from typing import Any

_ROW = re.compile(r'"([^"]+)"')


def setup_for(name: str, rows: list[str]) -> str:
    """Statements that bind `name` to a list of lists of characters."""
    lines = "".join(f'    "{row}",\n' for row in rows)
    return f"rows = [\n{lines}]\n{name} = [[*row] for row in rows]\n"


def rows_in(setup: str) -> list[str]:
    """The rows of a setup in the form that `setup_for` writes; none for any other."""
    return _ROW.findall(setup) if setup.startswith("rows = ") else []


def arguments_after_grid(call: str) -> tuple[Any, ...]:
    return tuple(ast.literal_eval(f"({call.partition(',')[2]}"))


def square_of(grid: Any, row: int, column: int) -> object:
    """None if the student has left the grid in a shape that has no such square."""
    try:
        return grid[row][column]
    except LookupError, TypeError:
        return None
