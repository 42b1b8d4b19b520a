"""Replace standard input with one that notes how far the output has come when a line is read."""

import builtins
import io
import os
import sys
from os import lseek, read
lazy from types import FrameType
lazy from typing import Any

from .pauses import is_pause
from .report import report

EVENTS_FOR_DISPLAY = 200
_LONGEST_PROMPT = 10_000
_MOST_PAUSES = 100
_MOST_OWN_PAUSES = 2000
_PAUSE_WORDS = ("press", "continue", "tryck", "fortsätt")

_most_prompts = EVENTS_FOR_DISPLAY
_in_conversation = _may_wait = False
_ends_met = _own_pauses = 0
_enter_at = range(0)
_events = 0
_last_offset = 0
_real_open, _real_stdin, _real_stdout = io.open, sys.stdin, sys.stdout


def output_offset() -> int:
    for stream in (sys.__stdout__, sys.stdout):
        try:  # noqa: SIM105 - contextlib is too heavy for the fork server
            stream.flush()  # type: ignore[union-attr]
        except Exception:
            pass
    try:
        return lseek(1, 0, os.SEEK_CUR)
    except OSError:
        return _last_offset


def _read_line(size: int) -> bytes:
    """Read as from a terminal, which never gives more than a line."""
    global _events, _last_offset
    data = read(0, size)
    line = data[: data.find(b"\n") + 1] or data
    try:
        position = lseek(0, len(line) - len(data), os.SEEK_CUR)
    except OSError:
        return data  # The program has put something else in the file's place.
    if _in_conversation:
        report("read", output_offset(), position - len(line))
        if _may_wait and not line:
            os._exit(0)
    elif line.strip():
        offset = output_offset()
        # Until something has been said, there is no dialogue to show the line in.
        if offset != _last_offset or 0 < _events < EVENTS_FOR_DISPLAY:
            _events, _last_offset = _events + 1, offset
            report("read", offset, position - len(line))
    return line


class _PacedInput(io.RawIOBase):
    name = "<stdin>"
    mode = "rb"

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        line = _read_line(min(len(buffer), 4096))
        buffer[: len(line)] = line
        return len(line)

    def readall(self) -> bytes:
        return b"".join(iter(lambda: _read_line(4096), b""))


def _is_redirected() -> bool:
    """Tell whether printed text goes elsewhere, as under a test that captures it."""
    try:
        return sys.stdout.fileno() != 1
    except Exception:
        return True


def _is_own_pause(prompt: str, caller: FrameType) -> bool:
    """Tell whether the program stops for an Enter that the steps of a conversation do not type."""
    global _own_pauses
    words = prompt.lower()
    if _own_pauses >= _MOST_OWN_PAUSES or not any(word in words for word in _PAUSE_WORDS):
        return False
    following = read(0, 1)
    lseek(0, -len(following), os.SEEK_CUR)
    _own_pauses += 1
    return following != b"\n" and is_pause(caller.f_code, caller.f_lasti)


def _input(prompt: object = "", /) -> str:
    """Do as input() does, but keep the prompt apart from the output."""
    global _events, _ends_met
    if text := str(prompt):
        if sys.stdout is not _real_stdout and _is_redirected():
            sys.stdout.write(text)
        elif _events < _most_prompts:
            _events += 1
            report("prompt", output_offset(), text[:_LONGEST_PROMPT])
    if _in_conversation and _is_own_pause(text, sys._getframe(1)):
        report("prompt", output_offset(), "⏎\n")
        return ""
    if line := sys.stdin.readline():
        return line.removesuffix("\n")
    _ends_met += 1
    if _ends_met in _enter_at and is_pause((caller := sys._getframe(1)).f_code, caller.f_lasti):
        report("pause", _ends_met, output_offset())
        return ""
    raise EOFError("EOF when reading a line")


def report_if_pause(error: EOFError) -> None:
    """Report an uncaught EOFError that came from an `input()` whose value is not used."""
    trace = error.__traceback__
    while trace and (inner := trace.tb_next):
        is_input = inner.tb_frame.f_code is _input.__code__ and not inner.tb_next
        if is_input and is_pause(trace.tb_frame.f_code, trace.tb_lasti):
            report("pause", _ends_met, output_offset())
        trace = inner


def press_enter_from(number: int) -> None:
    """Answer each pause with Enter, once `input()` has met the end that many times."""
    global _enter_at
    _enter_at = range(number, number + _MOST_PAUSES)


def report_every_prompt() -> None:
    global _most_prompts
    _most_prompts = sys.maxsize


def start_conversation(may_wait: bool) -> None:
    """Note every read and prompt. With `may_wait`, end the run when it reads past the input."""
    global _in_conversation, _may_wait
    _in_conversation, _may_wait = True, may_wait
    report_every_prompt()


def _open(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
    if isinstance(file, int | str) and file in (0, "/dev/stdin") and mode in ("r", "rt", "rb"):
        binary = io.BufferedReader(_PacedInput())
        return binary if mode == "rb" else io.TextIOWrapper(binary, options.get("encoding"))
    return _real_open(file, mode, *arguments, **options)


def _os_read(fd: int, size: int, /) -> bytes:
    if fd != 0:
        return read(fd, size)
    data = b""
    while len(data) < size and (line := _read_line(min(size - len(data), 4096))):
        data += line
    return data


def install() -> None:
    """Put the replacements in place, and forget what has been read."""
    global _events, _last_offset
    _events = _last_offset = 0
    paced = io.TextIOWrapper(io.BufferedReader(_PacedInput()), "utf-8", "surrogateescape", "\n")
    paced.mode = "r"  # type: ignore[misc]
    # As with built-in functions, a class that stores one of these must not get a method.
    builtins.input = staticmethod(_input)
    builtins.open = io.open = staticmethod(_open)
    os.read = staticmethod(_os_read)
    sys.stdin = sys.__stdin__ = paced  # type: ignore[misc]


def stop_pacing() -> None:
    """Go back to plain reading, for an input that is too long to hand out line by line."""
    builtins.open = io.open = _real_open
    os.read = read
    sys.stdin = sys.__stdin__ = _real_stdin  # type: ignore[misc, assignment]
