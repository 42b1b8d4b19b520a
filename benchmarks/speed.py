"""Time `grade` and `check` beside the plain loop: python -m benchmarks.speed [SCENARIO…]"""

import json
import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.timing import (
    PROJECT,
    Command,
    clean_install,
    in_turns,
    medians,
    side_by_side,
    timed,
)
from benchmarks.workloads import (
    CASES,
    PYTHON,
    Kind,
    add_student,
    copy_sample_class,
    write_book_for_loop,
    write_class,
)

LOOP: Command = [*PYTHON, PROJECT / "benchmarks/loop.py", "loop.json"]
_ROUNDS = {"c": 15, "cpp": 3}
"""The race in C is close, and that in C++ is long."""


def _assert_all_passed(root: Path, students: int) -> None:
    results = json.loads((root / "report/results.json").read_bytes())
    assert results["sandbox"] and (root / "report/report.html").exists()
    assert [student["score"] for student in results["students"]] == [CASES] * students


def _against_loop(ours: float, loop: float) -> str:
    return f"{ours:.2f} s, the loop {loop:.2f} s: {loop / ours:.2f}× as fast"


def grade(kind: Kind, grader: Path, root: Path) -> str:
    write_class(root, kind, 150)
    rounds = in_turns([[grader, "grade", "class", "--no-cache"], LOOP], root, _ROUNDS.get(kind, 5))
    ours, loop = medians(rounds)
    _assert_all_passed(root, 150)
    assert int(loop.output) == 150 * CASES
    ratios = [theirs.seconds / own.seconds for own, theirs in rounds]
    spread = (
        f"{min(ratios):.2f}–{max(ratios):.2f}× by round, faster in {sum(r > 1 for r in ratios)}"
    )
    return f"{_against_loop(ours.seconds, loop.seconds)} ({spread} of {len(ratios)})"


def check(grader: Path, root: Path) -> str:
    write_class(root, "stdin", 1)
    ours, loop = side_by_side([[grader, "check", "class/student0", "--no-cache"], LOOP], root, 21)
    assert int(loop.output) == CASES
    ratio = ours.seconds / loop.seconds
    return f"{ours.seconds:.3f} s, the loop {loop.seconds:.3f} s: {ratio:.2f}× its time"


def book(grader: Path, root: Path) -> str:
    write_book_for_loop(root, PROJECT)
    course = ["--exercises", str(PROJECT / "exercises")]
    command: Command = [grader, "grade", PROJECT / "submissions", "--no-cache", *course]
    ours, loop = side_by_side([command, LOOP], root, 1)
    return _against_loop(ours.seconds, loop.seconds)


def regrade(grader: Path, root: Path) -> str:
    write_class(root, "stdin", 300)
    rounds = []
    for number in range(300, 305):
        shutil.rmtree(root / "report", ignore_errors=True)
        rounds.append([timed([grader, "grade", "class"], root)])
        add_student(root, "stdin", number)
        rounds[-1].append(timed([grader, "grade", "class"], root))
    _assert_all_passed(root, 305)
    first, again = (timing.seconds for timing in medians(rounds))
    return f"{again:.2f} s, the first run {first:.2f} s: {again / first:.1%} of it"


def scale(grader: Path, root: Path) -> str:
    timings = []
    for students in (300, 3000):
        write_class(folder := root / str(students), "stdin", students)
        timings.append(timed([grader, "grade", "class", "--no-cache"], folder))
        _assert_all_passed(folder, students)
    small, large = timings
    times = f"{small.seconds:.1f} s and {large.seconds:.1f} s: {large.seconds / small.seconds:.1f}×"
    return f"{times}, at most {large.memory:.0f} MiB"


def crowd(grader: Path, root: Path) -> str:
    """Memory on the whole book. The runs are cached, as the class is copies of the sample one."""
    course: Command = ["--exercises", PROJECT / "exercises"]
    copy_sample_class(root / "class", PROJECT, 3000)
    timed([grader, "grade", PROJECT / "submissions", *course], root)
    whole = timed([grader, "grade", "class", *course], root)
    return f"at most {whole.memory:.0f} MiB, {whole.seconds:.0f} s"


SCENARIOS: dict[str, Callable[[Path, Path], str]] = {
    "stdin": partial(grade, "stdin"),
    "calls": partial(grade, "calls"),
    "imports": partial(grade, "imports"),
    "c": partial(grade, "c"),
    "cpp": partial(grade, "cpp"),
    "check": check,
    "book": book,
    "regrade": regrade,
    "scale": scale,
    "crowd": crowd,
}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        grader = clean_install(Path(scratch, "venv")) / "grader"
        for name in sys.argv[1:] or SCENARIOS:
            print(f"{name:8} {SCENARIOS[name](grader, Path(scratch, name))}", flush=True)


if __name__ == "__main__":
    main()
