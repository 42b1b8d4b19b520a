"""Run one of the teacher's pytest or unittest tests. Only their own fork server imports this.

It reports True for a pass, and else a pair of what happened and pytest's words for it.
"""

import builtins
import random
import sys
from collections.abc import Generator
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from os.path import join
from types import ModuleType
from typing import Any

import pytest
from _pytest.config import default_plugins

from ..tasks import RunTest
from . import console, values
from .crashes import own_file, report_crash
from .importing import load, run_without_input
from .report import report

# What a run would else import for itself.
for _module in ("pdb", "unittest.mock", *(f"_pytest.{name}" for name in default_plugins)):
    import_module(_module)

_WRAPPERS = (pytest.Collector.CollectError, pytest.UsageError)


def _console() -> tuple[object, ...]:
    return sys.stdin, sys.stdout, builtins.input, builtins.print


class _DefinitionsLoader(SourceFileLoader):
    """This loader runs the task's code, which lacks a script's main program, and not the file."""

    def __init__(self, task: RunTest, path: str) -> None:
        super().__init__(task.module, path)
        self._code = load(task.code, path)

    def exec_module(self, module: ModuleType) -> None:
        run_without_input(self._code, vars(module))


class _Run:
    """This is a pytest plugin that runs one test, and a finder for the student's module."""

    def __init__(self, task: RunTest, folder: str) -> None:
        self._task, self._folder = task, folder
        self._items: list[pytest.Item] = []
        self._passed: set[str] = set()
        self._imported = False
        self._plain_console = _console()
        self.error: BaseException | None = None

    @property
    def _begun(self) -> bool:
        return self._imported or bool(self._items)

    def find_spec(self, name: str, *_search: object) -> ModuleSpec | None:
        if name != self._task.module:
            return None
        # A test that imports again, or that has taken over the console, is after the main program.
        is_for_functions = not self._imported and _console() == self._plain_console
        self._imported = True
        path = join(self._folder, self._task.file)
        spec = spec_from_file_location(name, path)
        if spec and self._task.saves_input and is_for_functions:
            spec.loader = _DefinitionsLoader(self._task, path)
        return spec

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self._items.append(item)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        # By its place and not by its id, which may be made from the student's objects.
        as_listed = len(self._items) == self._task.variants
        items[:] = [self._items[self._task.index]] if as_listed else []

    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        if call.excinfo:
            self.error = self.error or call.excinfo.value
            pytest.exit()  # Its own report would take long to write, on the student's time.
        self._passed.add(call.when)

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        self.pytest_runtest_makereport(call)  # A file that cannot be collected ends the run too.

    @pytest.hookimpl(wrapper=True)
    def pytest_load_initial_conftests(self) -> Generator[None]:
        try:
            return (yield)
        except Exception as error:
            self.error = error.__cause__ or error
            raise pytest.UsageError from None

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        self.error = self.error or excinfo.value
        return True

    def _students_files(self, error: BaseException) -> list[str]:
        """Return, for each frame, the student's file that it is in, or an empty text."""
        files, trace = [], error.__traceback__
        while trace:
            files.append(own_file(trace.tb_frame.f_code, self._folder))
            trace = trace.tb_next
        return ["" if file in self._task.teachers_files else file for file in files]

    def _outcome(self, error: BaseException) -> str:
        """Return how the test went, or an empty text if the student's code crashed."""
        files = self._students_files(error)
        if isinstance(error, pytest.skip.Exception | pytest.xfail.Exception):
            return "skipped"
        if isinstance(error, AssertionError | pytest.fail.Exception) and not any(files[-1:]):
            return "failed"
        lacking = (error.name or "").split(".")[0] if isinstance(error, ImportError) else ""
        is_teachers = lacking not in ("", self._task.module) or not self._begun
        return "broken" if is_teachers and not any(files) else ""

    def conclude(self, status: int) -> int:
        error = self.error
        if not error:
            passed = not status and self._passed == {"setup", "call", "teardown"}
            unfinished = "skipped" if self._begun else "broken", repr(status)
            report("returned", values.encode(passed or unfinished), [])
            return 0
        error = (error.__cause__ or error) if isinstance(error, _WRAPPERS) else error
        importing = not self._items and any(self._students_files(error))
        report_crash("import" if importing else "call", error, self._folder)
        if outcome := self._outcome(error):
            report("returned", values.encode((outcome, str(error)[:4000])), [])
        return 0 if outcome else 1


def run_test(task: RunTest, folder: str) -> int:
    packages = list(task.package_folders)
    sys.path[:] = [*(path for path in sys.path if path not in packages), folder, *packages]
    run, status = _Run(task, folder), 1
    sys.modules.pop(task.module, None)
    sys.meta_path.insert(0, run)
    random.seed(0)  # As when the tests were listed.
    report("called", console.output_offset())
    try:
        status = pytest.main(list(task.arguments), [run])
    except BaseException as error:
        run.error = run.error or error
    return run.conclude(status)
