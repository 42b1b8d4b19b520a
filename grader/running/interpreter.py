"""Start the Python that runs submissions: bare, repeatable, and without the grader's packages."""

import os
import sys

# The interpreter behind a virtual environment, so that none of its packages are in sight.
EXECUTABLE = os.path.realpath(getattr(sys, "_base_executable", sys.executable))

_NEEDED_TO_START = ("LD_LIBRARY_PATH", "SYSTEMROOT", "COMSPEC")

if sys.platform == "win32":
    SYSTEM_PATH = os.path.expandvars(r"%SYSTEMROOT%\System32")
    _OWN_FOLDERS = ("HOME", "USERPROFILE", "TEMP", "TMP")
else:
    SYSTEM_PATH = os.defpath
    _OWN_FOLDERS = ("HOME", "TMPDIR", "TEMP")


def command(entry: str, *arguments: str) -> list[str]:
    """Run `main()` of a module in child/, without importing the grader."""
    start = f"import sys; sys.path.insert(0, sys.argv.pop(1)); import child.{entry} as m; m.main()"
    here = os.path.dirname(os.path.abspath(__file__))
    return [EXECUTABLE, "-S", "-s", "-P", "-X", "utf8", "-c", start, here, *arguments]


def inherited() -> dict[str, str]:
    return {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}


def environment(folder: str) -> dict[str, str]:
    return {
        "PATH": SYSTEM_PATH,
        "LANG": "C.UTF-8",
        "TERM": "dumb",
        **dict.fromkeys(("USER", "LOGNAME", "USERNAME"), "student"),
        "PYTHONHASHSEED": "0",
        # CPU time adds up over threads, so a pool of them would only cost the student.
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        **dict.fromkeys(_OWN_FOLDERS, folder),
        **inherited(),
    }
