"""This package is the code that shares a process with the submission.

It imports nothing from the grader and next to nothing else, since every page of memory makes
each fork slower, and it is never told an expected answer.
"""

import sys

if __name__ == "child":  # The grader imports tasks.py too, under its full name.
    del sys.path[0]  # It was only there to find this package.
STARTUP_MODULES = frozenset({*sys.modules, "os", "os.path", "site", "stat", "_random"})
