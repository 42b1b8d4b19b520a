"""Grade the sample class ten times, and compare the marks: python -m benchmarks.steadiness"""

import json
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.timing import PROJECT, timed
from grader.grading.executors.local import usable_cores

ROUNDS = [(2, False), (1, False), (16, False), (2, True), (16, True)] * 2
"""Jobs, and whether other programs keep every core busy."""

_BUSY = "import time\nwhile time.process_time() < 600: pass"


def marks(jobs: int, busy: bool) -> tuple[float, set[tuple[object, ...]]]:
    with ExitStack() as cleanup:
        out = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        for _ in range(usable_cores() * busy):
            burner = cleanup.enter_context(subprocess.Popen([sys.executable, "-c", _BUSY]))
            cleanup.callback(burner.kill)
        options = ["--no-cache", f"--jobs={jobs}", f"--out={out}"]
        seconds = timed(
            [sys.executable, "-m", "grader", "grade", "submissions", *options], PROJECT
        )[0]
        students = json.loads((out / "results.json").read_bytes())["students"]
    return seconds, {
        (student["id"], exercise["id"], exercise["score"], case["name"], case["verdict"])
        for student in students
        for exercise in student["exercises"]
        for case in exercise["cases"]
    }


def main() -> None:
    first, differences = None, 0
    for jobs, busy in ROUNDS:
        seconds, found = marks(jobs, busy)
        first = first or found
        differences += len(found - first)
        label = f"{jobs:2} jobs, {'busy' if busy else 'idle'}"
        print(
            f"{label}: {seconds:5.1f} s, {len(found)} verdicts, differing: {sorted(found - first)}"
        )
    sys.exit(1 if differences else 0)


if __name__ == "__main__":
    main()
