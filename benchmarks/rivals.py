"""Time other graders beside `grade` and the loop: python -m benchmarks.rivals [STUDENTS]

Each is installed from PyPI, gets both cores, and starts the solutions with the loop's command.
"""

import json
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

import yaml
from tabulate import tabulate

from benchmarks.speed import LOOP
from benchmarks.timing import Command, clean_install, side_by_side
from benchmarks.workloads import CASES, PYTHON, cases, stdin_of, write_class

ROUNDS = 3

_TESTS = """import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize("stdin, answer", {cases})
@pytest.mark.parametrize("file", sorted(Path("class").glob("*/subsets.py")), ids=str)
def test_subsets(file, stdin, answer):
    done = subprocess.run([*{python}, file], input=stdin, capture_output=True, text=True)
    assert (done.returncode, done.stdout.split()) == (0, [answer])
"""
_CHECK = '''

@check50.check()
def case{number}():
    """counts the subsets in case {number}"""
    check50.run({command!r}).stdin({stdin!r}, prompt=False).stdout({answer}).exit(0)
'''


class Tool(NamedTuple):
    command: Command
    passed: Callable[[str], int]
    """How many runs it judged as right, given its output."""


def loop(programs: Path, root: Path) -> Tool:
    return Tool(LOOP, int)


def grader(programs: Path, root: Path) -> Tool:
    def passed(output: str) -> int:
        results = json.loads((root / "report/results.json").read_bytes())
        assert results["sandbox"]
        return round(sum(student["score"] for student in results["students"]))

    return Tool([programs / "grader", "grade", "class", "--no-cache", "--jobs", "2"], passed)


def xdist(programs: Path, root: Path) -> Tool:
    runs = [(stdin_of(numbers, goal), str(answer)) for numbers, goal, answer in cases()]
    (root / "test_subsets.py").write_text(_TESTS.format(cases=runs, python=PYTHON))
    command: Command = [programs / "pytest", "-q", "-n", "2", "-p", "no:grader", "test_subsets.py"]
    return Tool(command, lambda output: int(re.findall(r"(\d+) passed", output)[0]))


def check50(programs: Path, root: Path) -> Tool:
    """Two students at once, each with many workers, since a check mostly sleeps."""
    (checks := root / "checks").mkdir()
    (checks / ".cs50.yml").write_text("check50: true\n")
    source, run = "import check50\n", shlex.join([*PYTHON, "subsets.py"])
    for number, (numbers, goal, answer) in enumerate(cases()):
        stdin = stdin_of(numbers, goal).rstrip()
        source += _CHECK.format(number=number, command=run, stdin=stdin, answer=answer)
    (checks / "__init__.py").write_text(source)
    # --dev is the offline mode for checks in a folder.
    options = ["--dev", str(checks), "--log-level", "warning", "--output", "json"]
    one = shlex.join(["CHECK50_WORKERS=10", str(programs / "check50"), *options])
    command: Command = ["sh", "-c", f"ls class | xargs -P 2 -I @ env -C class/@ {one}"]
    return Tool(command, lambda output: output.count('"passed": true'))


def problemtools(programs: Path, root: Path) -> Tool:
    """The class as the accepted submissions of a package, of which nothing else is verified."""
    package = root / "subsets"
    for folder in ("data/secret", "submissions/accepted", "problem_statement"):
        (package / folder).mkdir(parents=True)
    (package / "problem.yaml").write_text("name: Subsets\n")
    (package / "problem_statement/problem.en.tex").write_text("\\problemname{Subsets}\n")
    for number, (numbers, goal, answer) in enumerate(cases()):
        (package / f"data/secret/{number}.in").write_text(stdin_of(numbers, goal))
        (package / f"data/secret/{number}.ans").write_text(f"{answer}\n")
    for file in root.glob("class/*/subsets.py"):
        shutil.copy(file, package / f"submissions/accepted/{file.parent.name}.py")
    python = shlex.join(PYTHON)  # Its default is PyPy.
    language = {"compile": python + " -m py_compile {files}", "run": python + ' "{mainfile}"'}
    (root / "languages.yaml").write_text(yaml.dump({"python3": {"name": "Python 3", **language}}))
    options = ["--parts", "submissions", "--threads", "2", "--fixed_timelim", "2"]
    command: Command = [programs / "verifyproblem", package, *options]
    return Tool(command, lambda output: CASES * output.count("OK: AC"))


RIVALS = {"pytest-xdist": xdist, "problemtools": problemtools, "check50": check50}


def main(students: int = 30) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        programs, root = clean_install(Path(scratch, "venv"), *RIVALS), Path(scratch, "work")
        installed = distributions(path=list(map(str, programs.parent.glob("lib/*/site-packages"))))
        versions = {package.name: package.version for package in installed}
        write_class(root, "stdin", students)
        makers = {"grader": grader, "the loop": loop, **RIVALS}
        tools = {name: make(programs, root) for name, make in makers.items()}
        timings = side_by_side([tool.command for tool in tools.values()], root, ROUNDS)
        seconds = {}
        for (name, tool), timing in zip(tools.items(), timings, strict=True):
            assert tool.passed(timing.output) == students * CASES, f"{name}:\n{timing.output}"
            seconds[name] = timing.seconds
    rows = [
        (name, versions.get(name), time, time / seconds["the loop"], time / seconds["grader"])
        for name, time in seconds.items()
    ]
    headers = ["tool", "version", "seconds", "× the loop's time", "× the grader's time"]
    print(tabulate(rows, headers, "github", floatfmt=".2f", disable_numparse=[1]))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
