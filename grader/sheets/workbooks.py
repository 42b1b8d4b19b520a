"""This module reads the cells of an Excel workbook as the text that Excel shows for them."""

import io
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from decimal import Decimal
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from grader.errors import SpecError
from grader.sheets.table import MAX_SIZE, Row, within_limits
from grader.translation import _

_EXCELS_DIGITS = 15


def _number_text(value: float, number_format: str) -> str:
    if "%" in number_format:
        return f"{value * 100:g}%"
    if abs(value) >= 10**_EXCELS_DIGITS:
        return f"{value:.5E}"  # Excel has already lost the last digits.
    text = format(Decimal(f"{value:.{_EXCELS_DIGITS}g}"), "f")
    return text.zfill(len(number_format)) if set(number_format) == {"0"} else text


def _text(computed: Any, typed: Any) -> str:
    value = computed.value
    if value is None:
        # A formula that nothing has computed is passed on, so that it is not taken for a blank.
        is_uncomputed = typed.data_type == "f" and computed.data_type == "n"
        return str(getattr(typed.value, "text", typed.value)) if is_uncomputed else ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number_text(value, computed.number_format)
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return unescape(str(value))


def _rows(computed: Any, typed: Any) -> Iterator[Row]:
    for tab in (computed, typed):
        tab.reset_dimensions()  # Some programs state a size that is too small.
    for number, cells in enumerate(zip(computed.rows, typed.rows, strict=True), 1):
        yield Row(number, list(map(_text, *cells, strict=False)))


def read_tabs(file: Path, content: bytes) -> dict[str, list[Row]]:
    """Return the filled rows of each tab that is not hidden, by the tab's name."""
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_SIZE:
                raise SpecError(file, 1, _("the file is larger than 64 MiB"))
        # The warnings are about styles and the like, which would be lost only by saving.
        with warnings.catch_warnings(action="ignore"):
            computed, typed = (
                load_workbook(io.BytesIO(content), read_only=True, data_only=data_only)
                for data_only in (True, False)
            )
            return {
                tab.title: list(within_limits(file, _rows(tab, typed[tab.title])))
                for tab in computed.worksheets
                if tab.sheet_state == "visible"
            }
    except SpecError:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part makes Python raise.
        cause = _("this is not an Excel workbook, or it is damaged; save it as .xlsx or CSV")
        raise SpecError(file, 1, cause) from error
