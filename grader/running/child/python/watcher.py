"""Report what a program really calls and imports, or that it recurses, for an exercise's rules."""

import builtins
import os
import sys
lazy from types import CodeType, FrameType
lazy from typing import Any

from .crashes import own_file
from .report import report

_TOOL = 4
"""Python has set aside the lower numbers for debuggers, coverage and profilers."""
_TAKES_ANY_ARGUMENTS = 0x04
_MODULE, _FUNCTION = type(sys), type(lambda: None)
_BUILT_IN, _METHOD_DESCRIPTOR = type(len), type(list.sort)
_BOUND_METHOD = type((lambda: None).__get__(0))


def _may_recurse(code: CodeType) -> bool:
    """Leave out a decorator's wrapper, whose one code object serves many functions."""
    is_wrapper = code.co_freevars and code.co_flags & _TAKES_ANY_ARGUMENTS
    return not is_wrapper and code.co_name not in ("<module>", "<genexpr>")


class Watcher:
    """Watches the code in `files` for one `subject`, which is "calls" or "recursion"."""

    def __init__(
        self, folder: str, subject: str, files: tuple[str, ...], *, is_imported: bool
    ) -> None:
        self._folder, self._subject, self._files = folder, subject, files
        self._is_imported = is_imported
        self._reported: set[tuple[str, str, str, int]] = set()

    def start(self) -> None:
        monitoring, events = sys.monitoring, sys.monitoring.events
        monitoring.use_tool_id(_TOOL, "grader")
        if self._subject == "recursion":
            monitoring.register_callback(_TOOL, events.PY_START, self._note_start)
            monitoring.set_events(_TOOL, events.PY_START)
        else:
            self._watch_import_statements()
            monitoring.register_callback(_TOOL, events.CALL, self._note_call)
            monitoring.set_events(_TOOL, events.CALL)

    def _is_watched(self, code: CodeType) -> bool:
        return own_file(code, self._folder) in self._files

    def _report(self, kind: str, name: str, frame: FrameType | None) -> None:
        """Report a use once. Code that `eval` runs is put down to the line that ran it."""
        while frame and frame.f_code.co_filename == "<string>":
            frame = frame.f_back
        if frame and self._is_watched(frame.f_code):
            use = kind, name, own_file(frame.f_code, self._folder) or "", frame.f_lineno or 0
            if use not in self._reported:
                self._reported.add(use)
                report("used", *use)

    def _note_start(self, code: CodeType, _offset: int) -> object:
        if not (self._is_watched(code) and _may_recurse(code)):
            return sys.monitoring.DISABLE
        caller = sys._getframe(1).f_back
        while caller and caller.f_code is not code:
            caller = caller.f_back
        if caller and self._is_imported and self._is_during_import(caller):
            self._report("recursion on import", "", caller)
        elif caller:
            self._report("recursion", "", caller)
            os._exit(0)  # That was all that this run was to find out.
        return None

    def _is_during_import(self, frame: FrameType | None) -> bool:
        while frame and not (frame.f_code.co_name == "<module>" and self._is_watched(frame.f_code)):
            frame = frame.f_back
        return frame is not None

    def _watch_import_statements(self) -> None:
        plain_import = builtins.__import__

        def __import__(name: str, *arguments: Any, **keywords: Any) -> Any:
            frame = sys._getframe(1)
            # A library's C code imports through here too, but then the code has no such name.
            if name in frame.f_code.co_names:
                self._report("import", name, frame)
            return plain_import(name, *arguments, **keywords)

        builtins.__import__ = __import__

    def _note_call(self, code: CodeType, _offset: int, callee: Any, first: object) -> object:
        if not (code.co_filename == "<string>" or self._is_watched(code)):
            return sys.monitoring.DISABLE
        frame = sys._getframe(1)
        if type(callee) is _BOUND_METHOD:
            callee = callee.__func__
        is_python = type(callee) is _FUNCTION
        if is_python and callee.__name__ in ("__import__", "import_module"):
            self._report("import", first if type(first) is str else "", frame)
        self._note_function(callee, frame)
        # In map(sorted, rows), no line of the program makes the call.
        if type(first) in (_BUILT_IN, _METHOD_DESCRIPTOR):
            self._note_function(first, frame)
        return None

    def _note_function(self, callee: Any, frame: FrameType) -> None:
        kind = type(callee)
        if kind is _FUNCTION and self._is_watched(callee.__code__):
            return
        if kind is _BUILT_IN:
            is_method = type(callee.__self__) is not _MODULE
        elif kind is _FUNCTION:
            is_method = "." in callee.__qualname__
        elif kind in (type, _METHOD_DESCRIPTOR):
            is_method = kind is _METHOD_DESCRIPTOR
        else:
            return
        if is_method:
            self._report("method", callee.__name__, frame)
        else:
            self._report("call", f"{callee.__module__}.{callee.__name__}", frame)
