"""Time the other commands on small and large inputs: python -m benchmarks.commands [SCENARIO…]

Each command runs once, with an empty cache. A large input is ten times the small one, so a command
that takes more than ten times as long grows faster than its input.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tabulate import tabulate

from benchmarks.courses import write_course, write_package, write_sheets, write_unit_tests
from benchmarks.timing import PROJECT, clean_install, timed
from benchmarks.workloads import write_class

Times = Iterator[tuple[str, float]]


class Shell(NamedTuple):
    programs: Path
    folder: Path

    def time(self, line: str, expected: str = "") -> float:
        program, *arguments = line.split()
        with tempfile.TemporaryDirectory() as cache:
            os.environ["GRADER_CACHE"] = cache
            timing = timed([self.programs / program, *arguments], self.folder)
        assert expected in timing.output, f"{line}:\n{timing.output}"
        return timing.seconds

    def each(self, *commands: str) -> Times:
        return ((f"`{command}`", self.time(f"grader {command}")) for command in commands)

    def inside(self, name: str) -> Shell:
        return Shell(self.programs, self.folder / name)


def _hand_in(solutions: Path, kit: Path) -> None:
    for file in solutions.glob("*.py"):
        (kit / file.name).write_bytes(file.read_bytes())


def _course(shell: Shell, exercises: int, cases: int, numbers: int) -> Times:
    write_course(shell.folder, exercises, cases, numbers)
    yield from shell.each("generate", "list", "show sum0", "verify", "handout kit")
    yield from shell.each("export gradescope", "new another")
    kit = shell.inside("kit")
    _hand_in(shell.folder / "reference", kit.folder)
    yield "`check` in the kit", kit.time("grader check")
    yield "pytest in the kit", kit.time("pytest -q", f"{exercises * cases} passed")


def _kattis(shell: Shell, cases: int, numbers: int) -> Times:
    write_package(shell.folder / "sum", cases, numbers)
    yield "`import kattis`", shell.time("grader import kattis sum")


def many_exercises(shell: Shell, size: int) -> Times:
    yield from _course(shell, size, 10, 5)


def many_cases(shell: Shell, size: int) -> Times:
    yield from _course(shell, 1, size, 5)
    yield from _kattis(shell, size, 5)


def large_cases(shell: Shell, size: int) -> Times:
    numbers = size * 100_000  # Of ten bytes each.
    yield from _course(shell, 1, 2, numbers)
    yield from _kattis(shell, 2, numbers)


def unit_tests(shell: Shell, size: int) -> Times:
    write_unit_tests(shell.folder, size)
    yield from shell.each("list", "check reference/double.py")


def _interrupt(shell: Shell) -> float:
    """From Ctrl-C, half a second into a run, until the command has ended."""
    command = [str(shell.programs / "grader"), "grade", "class", "--no-cache", "--out", "stopped"]
    quiet = subprocess.DEVNULL
    # A shell's background job would pass on that it ignores the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(
        command, cwd=shell.folder, stdout=quiet, stderr=quiet, process_group=0
    ) as process:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.5)
        assert process.returncode is None, "it ended before Ctrl-C"
        started = time.perf_counter()
        os.killpg(process.pid, signal.SIGINT)
    assert process.returncode and not (shell.folder / "stopped/results.json").exists()
    return time.perf_counter() - started


def students(shell: Shell, size: int) -> Times:
    write_class(shell.folder, "stdin", size)
    write_sheets(shell.folder, size)
    yield "Ctrl-C in `grade`", _interrupt(shell)
    yield from shell.each("grade class", "export csv", "export xlsx", "export feedback")
    for system in ("canvas", "moodle"):
        yield f"`export {system}`", shell.time(f"grader export {system} {system}.csv")
        assert (shell.folder / f"report/{system}.csv").read_text().count("100") >= size


def term(shell: Shell, size: int) -> Times:
    """Three assignments, each with an override and a comment for every student."""
    write_class(shell.folder, "stdin", size)
    labs = ["lab1", "lab2", "lab3"]
    specs = "".join(f"  {lab}: {{exercises: [subsets]}}\n" for lab in labs)
    (shell.folder / "exercises/course.yaml").write_text(f"assignments:\n{specs}")
    ids = [folder.name for folder in (shell.folder / "class").iterdir()]
    for lab in labs:
        shell.time(f"grader grade class --assignment {lab}")
        with (shell.folder / "report" / lab / "marks.csv").open("a") as marks:
            marks.writelines(f"#{id_},,#subsets,,,1,Seen\n" for id_ in ids)
    export = "grader export csv --assignment lab1"
    yield "`export csv`, with new marks", shell.time(export)
    yield "`export csv` again", shell.time(export)
    yield "`grade` again", shell.time("grader grade class --assignment lab1")
    yield "`history`", shell.time(f"grader history {ids[0]} --assignment lab1", "override 1")
    shell.time("grader gradebook")
    yield "`gradebook`", shell.time("grader gradebook")


def book(shell: Shell, size: int) -> Times:
    yield from shell.each("--help", "doctor", "list", "show 8.10", "handout kit")
    kit = shell.inside("kit")
    _hand_in(PROJECT / "reference", kit.folder)
    yield "`check --lang sv` in the kit", kit.time("grader check --lang sv")
    yield "pytest in the kit", kit.time("pytest -q", "passed")


class Scenario(NamedTuple):
    run: Callable[[Shell, int], Times]
    heading: str
    sizes: tuple[int, ...]


SCENARIOS = {
    "book": Scenario(book, "the book", (1,)),
    "exercises": Scenario(many_exercises, "{:,} exercises of 10 cases", (10, 100)),
    "cases": Scenario(many_cases, "{:,} cases", (200, 2000)),
    "bytes": Scenario(large_cases, "two cases of {:,} MB", (1, 10)),
    "tests": Scenario(unit_tests, "a pytest file of {:,} tests", (10, 100)),
    "students": Scenario(students, "{:,} students", (100, 1000)),
    "term": Scenario(term, "three assignments of {:,} students", (100, 1000)),
}


def _table(scenario: Scenario, programs: Path) -> str:
    columns = []
    for size in scenario.sizes:
        with tempfile.TemporaryDirectory() as folder:
            columns.append(dict(scenario.run(Shell(programs, Path(folder)), size)))
    rows = [[name, *(column[name] for column in columns)] for name in columns[0]]
    headers = ["seconds", *map(scenario.heading.format, scenario.sizes)]
    return tabulate(rows, headers, "github", floatfmt=".2f")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        programs = clean_install(Path(scratch, "venv"))
        for name in sys.argv[1:] or SCENARIOS:
            print(_table(SCENARIOS[name], programs), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
