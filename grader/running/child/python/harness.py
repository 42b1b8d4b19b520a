"""Carry out one Python task in this process. Every runner uses this.

Standard input, output and error are in place, and the current folder is the run's own.
"""

import builtins
import marshal
import os
import site
import sys
from _frozen_importlib import module_from_spec
from _frozen_importlib_external import SourceFileLoader, spec_from_file_location
lazy from collections.abc import Callable
lazy from typing import Any

from .. import STARTUP_MODULES
from ..process import forget_loader_settings
from ..tasks import CompilePython, RunPython, RunTest
from . import chance, console, ending, values
from .case_names import CaseNames
from .crashes import call_own_hook, report_crash
from .importing import load, run_without_input
from .profiler import Profiler
from .prompt import run_examples
from .report import open_channel, report
from .watcher import Watcher

FOLDER = os.getcwd()

_own_modules: dict[str, Any] = {}

_HARNESS_FRAMES = 16
"""No fewer than lie below the program, and above it in input()."""


def _hide_own_frames() -> None:
    """Raise the recursion limit by the harness's frames, so the program gets all it asks for."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit

    def getrecursionlimit() -> int:
        return get_limit() - _HARNESS_FRAMES

    def setrecursionlimit(limit: int, /) -> None:
        is_valid = isinstance(limit, int) and 0 < limit < 2**31
        set_limit(min(limit + _HARNESS_FRAMES, 2**31 - 1) if is_valid else limit)

    setrecursionlimit(get_limit())
    sys.getrecursionlimit, sys.setrecursionlimit = getrecursionlimit, setrecursionlimit


def _hide_own_modules() -> None:
    """Take this package out of `sys.modules`, since a student may have a child.py."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "child"]:
        _own_modules[name] = sys.modules.pop(name)


def _use_virtual_environment() -> None:
    if root := os.environ.get("VIRTUAL_ENV"):
        sys.executable = f"{root}/bin/python"


def prepare() -> None:
    """Set up, once, what `python file.py` would have set up."""
    site.setquit()
    site.setcopyright()
    site.sethelper()
    forget_loader_settings()
    _use_virtual_environment()
    sys.dont_write_bytecode = True
    _hide_own_frames()
    sys.path.insert(0, FOLDER)
    console.install()
    _hide_own_modules()


def _compile(task: CompilePython) -> int:
    path = f"{FOLDER}{os.sep}{task.file}"
    try:
        with open(path, "rb") as source:
            code = compile(source.read(), path, "exec", dont_inherit=True)
    except Exception as error:
        report_crash("compile", error, FOLDER)
        return 1
    with open(1, "wb", closefd=False) as stdout:
        marshal.dump(code, stdout)
    return 0


def _run_main(task: RunPython, path: str) -> None:
    module = sys.modules["__main__"] = type(sys)("__main__")
    names = vars(module)
    names.update(__file__=path, __builtins__=builtins)
    names["__loader__"] = SourceFileLoader("__main__", path)
    exec(load(task.code, path), names)


def _import(task: RunPython, path: str) -> dict[str, Any]:
    """Import the module, and return its global names."""
    spec = spec_from_file_location(task.module, path)
    assert spec
    module = sys.modules[task.module] = module_from_spec(spec)
    if task.saves_input:
        run_without_input(load(task.code, path), vars(module))
    else:
        exec(load(task.code, path), vars(module))
    return vars(module)


def _call(task: RunPython, module: dict[str, Any]) -> None:
    shared, redefined, draws, setup, call, *after = marshal.loads(task.call)
    names = CaseNames(module, shared, redefined)
    if isinstance(call, list):
        run_examples(setup, call, names, task.may_raise, FOLDER)
        return
    report("called", console.output_offset())
    exec(setup, names)
    try:
        value = eval(call, names)
    except BaseException as error:
        if not task.may_raise:
            raise
        value = None
        report_crash("call", error, FOLDER)
    returned = values.encode(value, draws[0])
    pairs = zip(after, draws[1:], strict=True)
    report("returned", returned, [values.encode(eval(code, names), most) for code, most in pairs])


def run_python(task: RunPython) -> int:
    path = f"{FOLDER}{os.sep}{task.file}"
    sys.argv = [task.file, *task.args]
    sys.path += task.package_folders
    if task.environment:
        os.environ.update(task.environment)
        _use_virtual_environment()
    if task.enter_from:
        console.press_enter_from(task.enter_from)
    if task.thorough:
        console.report_every_prompt()
    if task.conversation and not task.saves_input:
        console.start_conversation(task.may_wait)
    if not task.paced:
        console.stop_pacing()
    if task.line_buffered:
        sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    if task.profile:
        Profiler(FOLDER).start()
    if task.watch:
        is_imported = bool(task.call) or isinstance(task, RunTest)
        Watcher(FOLDER, *task.watch, is_imported=is_imported).start()
    if isinstance(task, RunTest):
        sys.path.remove(FOLDER)  # No file of the student's may stand in for pytest.
        sys.modules.update(_own_modules)
        from .unit_test import run_test

        _hide_own_modules()
        return run_test(task, FOLDER)
    during = "import" if task.call else "main"
    try:
        if during == "main":
            _run_main(task, path)
        else:
            names = _import(task, path)
            during = "call"
            if task.conversation:
                console.start_conversation(task.may_wait)
            _call(task, names)
    except BaseException as error:
        if during != "main" or not isinstance(error, SystemExit):
            report_crash(during, error, FOLDER)
        if isinstance(error, EOFError):
            console.report_if_pause(error)
        if isinstance(error, SystemExit):
            return ending.exit_status(error)
        call_own_hook(error)
        return 1
    return 0


def carry_out(
    task: CompilePython | RunPython, report_fd: int, run: Callable[[RunPython], int] = run_python
) -> int:
    """Carry out the task and return its exit status. The caller must then end with os._exit."""
    open_channel(report_fd)
    if isinstance(task, CompilePython):
        status = _compile(task)
        sys.stderr.flush()
        return status
    if task.shadows:
        for name in sys.modules.keys() - STARTUP_MODULES:
            del sys.modules[name]
    chance.start_run(task.seed)
    modules_before = len(sys.modules)
    return ending.wind_up(run(task), modules_before)
