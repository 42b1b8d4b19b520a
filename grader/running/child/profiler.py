"""The search profile: which function recurses, how deep, and how often over the same ground."""

from __future__ import annotations

import sys
from _thread import get_ident, start_new_thread
from time import sleep

from .crashes import own_file
from .report import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType

REMEMBERED_CALLS = 300_000
INTERVAL = 0.05

_RESUMABLE = 0x20 | 0x80 | 0x200  # Generators and coroutines are "called" at each step.


class _Function:
    def __init__(self, code: CodeType) -> None:
        self.name = code.co_name
        self.parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        self.outer_names = code.co_names + code.co_freevars
        self.calls = self.repeated = self.depth = self.deepest = 0
        self.seen: set[int] = set()


def _fingerprint(value: object, depth: int = 0) -> int:
    """A hash of the contents, made without running any of the student's code."""
    if type(value) in (int, str, float, bool, type(None)):
        return hash(repr(value)) if value == -1 else hash(value)  # hash(-1) is hash(-2)
    if depth < 4:
        if isinstance(value, list | tuple | set | frozenset) and len(value) < 400:
            return hash(tuple([_fingerprint(item, depth + 1) for item in value]))
        if isinstance(value, dict) and len(value) < 400:
            return _fingerprint(list(value.items()), depth)
        if hasattr(value, "__dict__") and not callable(value):
            return _fingerprint(list(vars(value).values()), depth + 1)
    return id(value)


def _is_entering(frame: FrameType) -> bool:
    code = frame.f_code
    return frame.f_lineno in (None, code.co_firstlineno) and code.co_name != "<module>"


class Profiler:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._functions: dict[CodeType, _Function | None] = {}
        self._main_thread = get_ident()

    def start(self) -> None:
        start_new_thread(self._keep_reporting, ())
        sys.setprofile(self._note)

    def _note(self, frame: FrameType, event: str, _argument: object) -> None:
        if event not in ("call", "return"):
            return
        code = frame.f_code
        if code not in self._functions:
            named = own_file(code, self._folder) and not code.co_name.startswith("<")
            self._functions[code] = _Function(code) if named else None
        if not (function := self._functions[code]):
            return
        function.depth += 1 if event == "call" else -1
        if event == "return" or (
            code.co_flags & _RESUMABLE and frame.f_lineno > code.co_firstlineno
        ):
            return
        function.deepest = max(function.deepest, function.depth)
        names = frame.f_locals
        # A board in a global variable is as much a part of the position as any argument.
        outer = [names.get(name, frame.f_globals.get(name)) for name in function.outer_names]
        shared = [value for value in outer if type(value) in (list, set, dict)]
        key = _fingerprint([*map(names.get, function.parameters), *shared], -1)
        function.calls += 1
        if key in function.seen:
            function.repeated += 1
        elif len(function.seen) < REMEMBERED_CALLS:
            function.seen.add(key)

    def _keep_reporting(self) -> None:
        """The run will be killed at a limit, so the last report that got out is the result."""
        while True:
            sleep(INTERVAL)
            frame = sys._current_frames().get(self._main_thread)
            # Counting slows each entry into a function, so the caller's line says more there.
            while frame and (not own_file(frame.f_code, self._folder) or _is_entering(frame)):
                frame = frame.f_back
            at = frame and (
                own_file(frame.f_code, self._folder),
                frame.f_lineno or frame.f_code.co_firstlineno,
                frame.f_code.co_name,
            )
            recursive = [f for f in list(self._functions.values()) if f and f.deepest > 1]
            if top := max(recursive, key=lambda function: function.calls, default=None):
                report("profile", at, top.name, top.calls, top.deepest, top.repeated)
            else:
                report("profile", at, "", 0, 0, 0)
