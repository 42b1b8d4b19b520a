"""Profile a search: which function recurses, how deep, and how often over the same ground."""

import sys
from _thread import get_ident, start_new_thread
from time import sleep
lazy from types import CodeType, FrameType

from .crashes import own_file
from .report import report

REMEMBERED_CALLS = 300_000
INTERVAL = 0.05

_CONTAINERS = (list, set, dict)
_RESUMABLE = 0x20 | 0x80 | 0x200  # Generators and coroutines are "called" at each step.


class _Positions:
    def __init__(self) -> None:
        self.seen: set[int] = set()
        self.repeated = 0

    def meet(self, key: int) -> None:
        if key in self.seen:
            self.repeated += 1
        elif len(self.seen) < REMEMBERED_CALLS:
            self.seen.add(key)


class _Function:
    def __init__(self, code: CodeType) -> None:
        self.name = code.co_name
        self.calls = self.depth = self.deepest = 0
        self._parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        self._outer_names = code.co_names + code.co_freevars
        self._whole, self._without_trails = _Positions(), _Positions()
        self._trails: set[tuple[int, int]] | None = None

    def note_call(self, frame: FrameType) -> None:
        names = frame.f_locals
        # A board in a global variable is as much a part of the position as any argument.
        outer = [names.get(name, frame.f_globals.get(name)) for name in self._outer_names]
        state = [*map(names.get, self._parameters), *(v for v in outer if type(v) in _CONTAINERS)]
        # A trail is a list that grows by one with each level, as the moves so far do.
        lengths = {(i, len(v) - self.depth) for i, v in enumerate(state) if type(v) is list}
        self._trails = lengths if self._trails is None else self._trails & lengths
        trails = {index for index, _length in self._trails}
        keys = [_fingerprint(value) for value in state]
        self.deepest = max(self.deepest, self.depth)
        self._without_trails.meet(hash(tuple(k for i, k in enumerate(keys) if i not in trails)))
        self._whole.meet(hash(tuple(keys)))
        self.calls += 1

    def repeated(self) -> int:
        """Count repeated calls. Where little else varies, the trail is taken for the position."""
        varies = len(self._without_trails.seen) > 2 * self.deepest
        return (self._without_trails if varies else self._whole).repeated


def _fingerprint(value: object, depth: int = 0) -> int:
    """Hash a value's contents, without running any of the student's code."""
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


def _line(frame: FrameType) -> int:
    """Return the frame's line, even at a loop's last jump, which can have none."""
    passed = [n for start, _end, n in frame.f_code.co_lines() if n and start <= frame.f_lasti]
    return passed[-1] if passed else frame.f_code.co_firstlineno


def _is_entering(frame: FrameType) -> bool:
    return _line(frame) == frame.f_code.co_firstlineno and frame.f_code.co_name != "<module>"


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
        function.note_call(frame)

    def _keep_reporting(self) -> None:
        """Report again and again, since the last report before the kill is the result."""
        while True:
            sleep(INTERVAL)
            frame = sys._current_frames().get(self._main_thread)
            # Counting slows each entry into a function, so the caller's line says more there.
            while frame and (not own_file(frame.f_code, self._folder) or _is_entering(frame)):
                frame = frame.f_back
            at = frame and (
                own_file(frame.f_code, self._folder),
                _line(frame),
                frame.f_code.co_name,
            )
            recursive = [f for f in list(self._functions.values()) if f and f.deepest > 1]
            if top := max(recursive, key=lambda function: function.calls, default=None):
                report("profile", at, top.name, top.calls, top.deepest, top.repeated())
            else:
                report("profile", at, "", 0, 0, 0)
