"""Courses, Kattis packages and gradebooks of any size, for commands.py."""

from pathlib import Path
from random import Random

import yaml

_SOLUTION = "print(sum(int(word) for word in input().split()))\n"
_WRONG = "# wrong_answer: Skips the first number.\n" + _SOLUTION.replace("split()", "split()[1:]")
_GENERATOR = """from grader.toolkit import Input


def generate(random, size):
    return Input(stdin=" ".join(map(str, random.choices(range(10**8, 10**9), k=size))) + "\\n")
"""
_TEST = "\n\ndef test_{number}():\n    assert double({number}) == 2 * {number}\n"


def _write(root: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def write_course(root: Path, exercises: int, cases: int, numbers: int) -> None:
    """Sums of so many numbers. The cases are public, and wait for `grader generate`."""
    files = {"exercises/course.yaml": "title: Sums\nlimits: {time: 10, memory: 1024}\n"}
    for name in (f"sum{number}" for number in range(exercises)):
        groups = [{"name": "random", "generate": [numbers] * cases}]
        spec = {"id": name, "title": "Sum", "module": name, "groups": groups}
        files |= {
            f"exercises/{name}/exercise.yaml": yaml.dump(spec),
            f"exercises/{name}/statement.md": "Add the numbers.\n",
            f"exercises/{name}/generator.py": _GENERATOR,
            f"reference/{name}.py": _SOLUTION,
            f"reference/wrong/{name}/skips.py": _WRONG,
        }
    _write(root, files)


def write_unit_tests(root: Path, tests: int) -> None:
    spec = {"id": "double", "title": "Double", "module": "double", "cases_from": "test_double.py"}
    functions = "".join(_TEST.format(number=number) for number in range(tests))
    files = {
        "exercises/double/exercise.yaml": yaml.dump(spec),
        "exercises/double/test_double.py": "from double import double\n" + functions,
        "reference/double.py": "def double(number):\n    return number + number\n",
    }
    _write(root, files)


def write_package(root: Path, cases: int, numbers: int) -> None:
    files = {
        "problem.yaml": "name: Sum\n",
        "problem_statement/problem.en.tex": "\\problemname{Sum}\nAdd the numbers.\n",
        "submissions/accepted/add.py": _SOLUTION,
        "submissions/wrong_answer/skips.py": _WRONG,
    }
    for case in range(cases):
        terms = Random(case).choices(range(10**8, 10**9), k=numbers)
        files[f"data/secret/{case}.in"] = " ".join(map(str, terms)) + "\n"
        files[f"data/secret/{case}.ans"] = f"{sum(terms)}\n"
    _write(root, files)


def write_sheets(root: Path, students: int) -> None:
    """canvas.csv and moodle.csv, for the class from `workloads.write_class`."""
    canvas = "Student,ID,SIS Login ID,Section,Subsets (1)\nPoints Possible,,,,100\n"
    moodle = "Identifier,Full name,Email address,Status,Grade,Maximum Grade\n"
    for number in range(students):
        canvas += f"Pupil {number},{number + 1},student{number},A,\n"
        moodle += f"Participant {number + 1},Pupil {number},student{number}@example.org,,,100\n"
    _write(root, {"canvas.csv": canvas, "moodle.csv": moodle})
