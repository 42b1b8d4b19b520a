"""Report an exception that nothing caught."""

import io
import os
import sys
lazy from types import CodeType

from .report import report

FRAMES_AT_EACH_END = 600

_default_hook = sys.excepthook


def own_file(code: CodeType, folder: str) -> str:
    """Return the name of the student's file that `code` comes from, or an empty text."""
    path = code.co_filename
    return path[len(folder) + 1 :].replace(os.sep, "/") if path.startswith(folder + os.sep) else ""


def _message(error: BaseException) -> str:
    try:
        if not isinstance(error, NameError | AttributeError):
            return str(error)
        # Only the interpreter's own display adds "Did you mean …?".
        stderr, sys.stderr = sys.stderr, io.StringIO()
        try:
            _default_hook(type(error), error, None)
            return sys.stderr.getvalue().splitlines()[-1].partition(": ")[2]
        finally:
            sys.stderr = stderr
    except BaseException:
        return ""


def report_crash(during: str, error: BaseException, folder: str) -> None:
    frames = []
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if file := own_file(code, folder):
            frames.append((file, max(trace.tb_lineno or 0, 0), code.co_name))
        trace = trace.tb_next
    depth = len(frames)
    del frames[FRAMES_AT_EACH_END:-FRAMES_AT_EACH_END]
    message = _message(error)
    if isinstance(error, SyntaxError) and str(error.filename).startswith(folder + os.sep):
        frames.append((str(error.filename)[len(folder) + 1 :], error.lineno or 0, ""))
        message = str(error.msg)
    subject = getattr(error, "filename" if isinstance(error, OSError) else "name", None)
    classes = [kind.__name__ for kind in type(error).__mro__[:-1]]
    message, subject = (str(text or "").replace(folder + os.sep, "") for text in (message, subject))
    report("crash", during, classes, message[:2000], frames, subject[:500], depth)


def call_own_hook(error: BaseException) -> None:
    """Call the student's `sys.excepthook`, if any. The report replaces Python's own traceback."""
    try:
        if sys.excepthook is not _default_hook:
            sys.excepthook(type(error), error, error.__traceback__)
    except BaseException:
        pass
