"""This module reads the cells of a notebook's file. Outputs, which may be huge, are never built."""

import json
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct
lazy import nbformat

from grader.limits import MIB
from grader.submissions.tree import Unreadable
from grader.text import clip, decode
from grader.translation import _

MAX_CELLS = 5000
_LARGEST_LOOSE_JSON = 8 * MIB
_LONGEST_TEXT_CELL = 65_536


class _Cell(Struct):
    cell_type: str
    source: str | list[str] = ""
    input: str | list[str] = ""
    """Format 3 has a code cell's source here."""


class _Worksheet(Struct):
    cells: list[_Cell] = []


class _Kernel(Struct):
    language: str | None = None


class _Metadata(Struct):
    kernelspec: _Kernel | None = None


class _File(Struct):
    nbformat: int = 4
    metadata: _Metadata | None = None
    cells: list[_Cell] | None = None
    worksheets: list[_Worksheet] | None = None


def _parse(content: bytes) -> _File:
    try:
        return msgspec.json.decode(content, type=_File)
    except ValueError, msgspec.DecodeError:
        if len(content) > _LARGEST_LOOSE_JSON:
            raise
    # Like Jupyter, this accepts NaN and halves of surrogate pairs.
    return msgspec.convert(json.loads(decode(content)), _File)


def _bare_cell(cell: _Cell, version: int) -> dict[str, Any]:
    """Return a cell that is valid in its format, and has only its text."""
    if cell.cell_type != "code":
        text = "".join(cell.source)[:_LONGEST_TEXT_CELL]  # Colab embeds pictures in it.
        return {"cell_type": "markdown", "metadata": {}, "source": text}
    bare = {"cell_type": "code", "metadata": {}, "outputs": []}
    if version == 4:
        return bare | {"source": cell.source, "execution_count": None}
    return bare | {"input": cell.input, "language": "python"}


def _bare(content: bytes) -> str:
    """Return the notebook with only its cells' texts. Raise Unreadable if it cannot be graded."""
    try:
        file = _parse(content)
    except json.JSONDecodeError as error:
        why = _("it is damaged, or is no notebook (line {line} is not JSON)")
        raise Unreadable(why.format(line=error.lineno)) from None
    except ValueError, RecursionError, msgspec.DecodeError:
        raise Unreadable(_("it is damaged, or is no notebook")) from None
    kernel = file.metadata and file.metadata.kernelspec
    if kernel and kernel.language and "python" not in kernel.language.lower():
        why = _("its cells are in {language}, not in Python")
        raise Unreadable(why.format(language=clip(kernel.language, 40)))
    if file.nbformat == 4 and file.cells is not None:
        cells = file.cells
    elif file.nbformat == 3 and file.worksheets is not None:
        cells = [cell for sheet in file.worksheets for cell in sheet.cells]
    else:
        raise Unreadable(_("it is not a notebook of format 3 or 4"))
    if len(cells) > MAX_CELLS:
        raise Unreadable(_("it has more than {count} cells").format(count=MAX_CELLS))
    body: dict[str, Any] = {"cells": [_bare_cell(cell, file.nbformat) for cell in cells]}
    if file.nbformat == 3:
        body = {"worksheets": [body]}
    return json.dumps({"nbformat": file.nbformat, "nbformat_minor": 0, "metadata": {}, **body})


def without_outputs(content: bytes) -> bytes:
    """Return the notebook with only its cells' texts, or unchanged if it cannot be read."""
    with suppress(Unreadable):
        return _bare(content).encode()
    return content


def code_cells(content: bytes) -> dict[int, str]:
    """Return the source of each code cell, by its number among all the cells, counted from 1."""
    bare = _bare(content)
    # nbformat.reads would also validate, which is slow, and a bare notebook is valid as it is made.
    notebook = nbformat.convert(nbformat.reader.reads(bare), 4)  # type: ignore[no-untyped-call]
    numbered = enumerate(notebook.cells, 1)
    return {number: cell.source for number, cell in numbered if cell.cell_type == "code"}
