"""This module joins a notebook's code cells into one Python file."""

import ast
import re
import warnings

from msgspec import Struct

from grader.limits import MIB
from grader.notebook_cells import cell_mark, heading
from grader.submissions.notebooks.magics import PlainCell, plain_cell
from grader.submissions.notebooks.reading import code_cells
from grader.submissions.tree import Unreadable
from grader.translation import _

MAX_CODE_SIZE = 2 * MIB
_MOST_WRITTEN_FILES = 20
_LONGEST_EXPRESSION = 2000
_FUTURE_IMPORT = re.compile(r"from __future__ import [\w, ]+(#.*)?$")
_PLAIN_FILE_NAME = re.compile(r"\w[\w-]{0,50}(\.\w{1,10})?")


class Notebook(Struct):
    code: str = ""
    files: dict[str, bytes] = {}
    """Its `%%writefile` cells make these."""
    incomplete_cell: int = 0
    """This is the first cell from which something that may matter was left out."""
    displaying_cell: int = 0
    """This is the last cell that seems to show a value without printing it."""


def _displays_value(cell: PlainCell, *, notebook_prints: bool) -> bool:
    """Tell whether the cell ends with an expression, whose value only Jupyter would show."""
    last = "\n".join(cell.lines[cell.last_statement :])
    if len(last) > _LONGEST_EXPRESSION or last[:1].isspace():
        return False
    try:
        with warnings.catch_warnings(action="ignore"):
            expression = ast.parse(last, mode="eval").body
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return False
    return not (notebook_prints and isinstance(expression, ast.Call | ast.Constant))


def _take_future_imports(cell: PlainCell) -> list[str]:
    """Make comments of the cell's `__future__` imports and return them. A file has them first."""
    taken = []
    for index, line in enumerate(cell.lines):
        if _FUTURE_IMPORT.match(line):
            taken.append(line)
            cell.lines[index] = f"# {line}"
    return taken


def _write_file(notebook: Notebook, cell: PlainCell) -> None:
    if not _PLAIN_FILE_NAME.fullmatch(cell.file) or len(notebook.files) >= _MOST_WRITTEN_FILES:
        cell.lacks_something = True
        return
    earlier = notebook.files.get(cell.file, b"") if cell.appends else b""
    notebook.files[cell.file] = earlier + cell.content.encode()


def convert(name: str, content: bytes, own_names: tuple[str, ...] = ()) -> Notebook:
    """Return the notebook as Python, or raise Unreadable.

    A cell that is written to a file with one of the program's `own_names` counts as code.
    """
    sources = code_cells(content)
    if sum(map(len, sources.values())) > MAX_CODE_SIZE:
        raise Unreadable(_("it has more than {size} MiB of code").format(size=MAX_CODE_SIZE // MIB))
    notebook = Notebook()
    prints = any("print" in source for source in sources.values())
    head, parts = [heading(name)], []
    for number, source in sources.items():
        if not source.strip():
            continue
        cell = plain_cell(source.encode(errors="replace").decode())
        if cell.file in own_names:
            cell.lines[len(cell.lines) - cell.content.count("\n") :] = cell.content.split("\n")[:-1]
        elif cell.file:
            _write_file(notebook, cell)
        if cell.lacks_something:
            notebook.incomplete_cell = notebook.incomplete_cell or number
        if _displays_value(cell, notebook_prints=prints):
            notebook.displaying_cell = number
        head += _take_future_imports(cell)
        parts.append("\n".join([cell_mark(number), *cell.lines]))
    if not parts:
        raise Unreadable(_("it has no code"))
    notebook.code = "\n".join([*head, "\n\n\n".join(parts)]) + "\n"
    return notebook
