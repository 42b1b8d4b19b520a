"""This script lists the tests in a teacher's file, with a placeholder for the student's module.

It runs in a folder with the file and its helpers, and writes listing.json there.
"""

import ast
import builtins
import inspect
import json
import random
import symtable
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

import pytest


class NeedsSubmission(Exception):
    """Listing the tests needed a value from the student's module."""


class Placeholder:
    """Stands in for any name of the student's. It can be called and passed, but has no value."""

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __repr__(self) -> str:
        return self.__name__

    def __getattr__(self, name: str) -> Placeholder:
        if name.startswith(("__", "_pytest")):
            raise AttributeError(name)
        return Placeholder(name)

    def __call__(self, *_arguments: object, **_options: object) -> Placeholder:
        return self

    def __mro_entries__(self, _bases: object) -> tuple[type, ...]:
        return ()

    def __bool__(self) -> NoReturn:
        raise NeedsSubmission

    __iter__ = __len__ = __index__ = __bool__
    __getitem__ = __add__ = __radd__ = __sub__ = __mul__ = __rmul__ = __neg__ = __call__


def _install_placeholder(module: str) -> None:
    placeholder = sys.modules[module] = ModuleType(module)
    vars(placeholder).update(__getattr__=Placeholder(module).__getattr__, __file__=f"{module}.py")


def _globals(table: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
    yield from (symbol for symbol in table.get_symbols() if symbol.is_global())
    for child in table.get_children():
        yield from _globals(child)


def _undefined_name(module: ModuleType) -> ast.Name | None:
    """Find a name that the tests use but never define, since it would fail every student."""
    source = inspect.getsource(module)
    nodes = list(ast.walk(ast.parse(source)))
    if any(isinstance(node, ast.alias) and node.name == "*" for node in nodes):
        return None
    symbols = list(_globals(symtable.symtable(source, "", "exec")))
    bound = {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}
    unknown = {s.get_name() for s in symbols} - {*bound, *vars(module), *vars(builtins)}
    return next((n for n in nodes if isinstance(n, ast.Name) and n.id in unknown), None)


def _is_skipped_or_xfail(item: pytest.Function) -> bool:
    flags = ("__unittest_skip__", "__unittest_expecting_failure__")
    marked = any(getattr(owner, flag, False) for owner in (item.cls, item.obj) for flag in flags)
    return marked or item.get_closest_marker("xfail") is not None


class Collector:
    """This pytest plugin notes the tests. Under --setup-plan, fixtures are found but not run."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._items: list[pytest.Function] = []
        self._skipped: set[str] = set()
        self._faults: list[dict[str, Any]] = []

    def _fault(self, kind: str, line: int | None, detail: str = "", file: str = "") -> None:
        fault = {"kind": kind, "file": file or self._file, "line": line or 1, "detail": detail}
        self._faults.append(fault)

    def failed(self, error: BaseException, line: int = 1) -> None:
        while error.__cause__ or error.__context__:
            error = error.__cause__ or error.__context__ or error
        file = self._file
        for frame in traceback.extract_tb(error.__traceback__):
            if Path(frame.filename).is_relative_to(Path.cwd()):
                file, line = str(Path(frame.filename).relative_to(Path.cwd())), frame.lineno or 1
        if isinstance(error, pytest.FixtureLookupError):
            self._fault("fixture", line, error.argname or "")
        else:
            kind = "dependent" if isinstance(error, NeedsSubmission) else "raised"
            self._fault(kind, line, f"{type(error).__name__}: {error}", file)

    def pytest_itemcollected(self, item: pytest.Function) -> None:
        if not self._items and (name := _undefined_name(item.module)):
            self._fault("undefined", name.lineno, name.id)
        if inspect.iscoroutinefunction(item.obj) and not hasattr(item.cls, "asyncSetUp"):
            self._fault("async", (item.location[1] or 0) + 1)
        self._items.append(item)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.skipped:
            self._skipped.add(report.nodeid)

    def pytest_exception_interact(self, node: object, call: pytest.CallInfo[Any]) -> None:
        assert call.excinfo
        line = node.location[1] if isinstance(node, pytest.Item) else None
        self.failed(call.excinfo.value, (line or 0) + 1)

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        self.failed(excinfo.value)
        return True

    def listing(self) -> dict[str, Any]:
        variants: dict[str, list[pytest.Function]] = {}
        for item in self._items:
            assert item.parent
            variants.setdefault(f"{item.parent.nodeid}::{item.originalname}", []).append(item)
        tests = [
            {
                "function": function,
                "parameters": item.name.removeprefix(item.originalname),
                "index": index,
                "variants": len(items),
                "source": inspect.getsource(item.obj),
            }
            for function, items in variants.items()
            for index, item in enumerate(items)
            if item.nodeid not in self._skipped and not _is_skipped_or_xfail(item)
        ]
        return {"tests": tests, "faults": self._faults, "pytest": pytest.__version__}


def main(module: str, file: str, *arguments: str) -> None:
    listing = Path("listing.json").absolute()
    collector = Collector(file)
    _install_placeholder(module)
    sys.path.append(str(Path.cwd()))
    random.seed(0)
    try:
        pytest.main([*arguments, "--setup-plan", file], [collector])
    except SystemExit as request:
        collector.failed(request)
    listing.write_text(json.dumps(collector.listing()))


if __name__ == "__main__":
    main(*sys.argv[1:])
