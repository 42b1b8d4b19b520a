"""Run the top level of a module whose functions are to be called."""

import marshal
import os
from _imp import _fix_co_filename  # type: ignore[attr-defined]
lazy from types import CodeType
lazy from typing import Any


def load(marshalled: bytes, path: str) -> CodeType:
    code: CodeType = marshal.loads(marshalled)
    _fix_co_filename(code, path)
    return code


def run_without_input(code: CodeType, names: dict[str, Any]) -> None:
    """Run the code with standard input at its end, so that all of the input is left to the call."""
    position = os.lseek(0, 0, os.SEEK_CUR)
    os.lseek(0, 0, os.SEEK_END)
    try:
        exec(code, names)
    finally:
        try:  # noqa: SIM105 - contextlib is too heavy for the fork server
            os.lseek(0, position, os.SEEK_SET)
        except OSError:
            pass  # The code has closed it.
