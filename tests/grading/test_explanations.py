"""Counterexamples and search profiles, and that neither gives a hidden case away."""

import msgspec
import pytest

from grader.reports.redaction import for_student
from tests.support import cli, first_is_quick, grade, grade_class, make_course, write

SPEC = """
id: top
title: Largest
module: top
limits: {time: 0.3}
small_sizes: [1, 2]
cases:
  - {stdin: 1 2, stdout: 2}
  - {name: from -7001 down, stdin: -7001 -7002 -7003, stdout: -7001, hidden: true}
  - {stdin: -1, stdout: -1, hidden: true}
"""
GENERATOR = """
from grader.toolkit import Input
def generate(random, size):
    return Input(stdin=" ".join(str(random.randint(-1, 1)) for _ in range(size)))
"""
STARTS_AT_ZERO = "print(max(0, *map(int, input().split())))"


@pytest.fixture
def course(tmp_path):
    write(tmp_path, {"reference/top.py": "print(max(map(int, input().split())))"})
    return make_course(tmp_path, SPEC, {"generator.py": GENERATOR})


def test_a_hidden_failure_gets_a_small_fresh_example(course):
    result = grade(course, STARTS_AT_ZERO)
    example = result.counterexample
    assert example.case.stdin == "-1 -1"  # "-1" is smaller, but is a hidden case.
    assert (example.case.expected, example.result.output) == ("-1\n", "0\n")
    assert result.score == 1


def test_the_next_student_is_tried_on_the_same_examples(course):
    students = {name: {"top.py": STARTS_AT_ZERO} for name in ("Ada", "Bo", "Cilla")}
    results = grade_class(course, students, jobs=1)
    examples = [student.exercises[0].counterexample for student in results.students]
    assert [example.case.stdin for example in examples] == ["-1 -1"] * 3


def test_without_a_reference_the_marks_are_the_same(course, tmp_path):
    (tmp_path / "reference/top.py").unlink()
    result = grade(course, STARTS_AT_ZERO)
    assert (result.counterexample, result.score) == (None, 1)


def test_a_broken_reference_costs_only_the_example(course, tmp_path):
    write(tmp_path, {"reference/top.py": "1 / 0"})
    result = grade(course, STARTS_AT_ZERO)
    assert (result.counterexample, result.status) == (None, "partial")


def test_search_profile(tmp_path):
    course = make_course(
        tmp_path, "{id: f, title: F, module: f, limits: {time: 0.2}, cases: [{stdout: 1}]}"
    )
    profile = grade(
        course, "def fib(n):\n    return n < 2 or fib(n - 1) + fib(n - 2)\nfib(60)"
    ).profile
    assert (profile.function, profile.depth, profile.at.line) == ("fib", 60, 2)
    assert profile.calls - profile.repeated_calls in (60, 61)  # It may be read in mid-count.


@pytest.mark.slow
def test_a_global_board_is_part_of_the_position(tmp_path):
    spec = "{id: f, title: F, module: f, limits: {time: 0.2}, cases: [{stdout: 1}]}"
    source = """
path = []
def walk():
    for step in (0, 1) if len(path) < 50 else ():
        path.append(step)
        walk()
        path.pop()
walk()
"""
    profile = grade(make_course(tmp_path, spec), source).profile
    assert (profile.function, profile.repeated_calls) == ("walk", 0)


@pytest.mark.slow
def test_the_moves_so_far_are_no_part_of_the_position(tmp_path):
    spec = "{id: f, title: F, module: f, limits: {time: 0.2}, cases: [{stdout: 1}]}"
    source = """
def walk(x, y, moves):
    for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)) if len(moves) < 15 else ():
        walk(x + dx, y + dy, moves + [(dx, dy)])
walk(0, 0, [])
"""
    profile = grade(make_course(tmp_path, spec), source).profile
    assert profile.repeated_calls > profile.calls / 2


LEAKS = [
    "print(secret)",
    "print(secret, file=sys.stderr); print(0)",
    "print(secret, file=sys.stderr); print(secret.split()[0])",
    "raise ValueError(secret)",
    "input(secret)",
    "name = 'f' + secret[1:5]; "
    "exec(compile(f'def {name}(n):\\n while 1: n and {name}(n - 1)\\n{name}(3)',"
    " __file__, 'exec'))",
]


@pytest.mark.parametrize("leak", first_is_quick(LEAKS), ids=range(len(LEAKS)))
def test_nothing_of_a_hidden_case_reaches_the_student(course, tmp_path, leak):
    source = "import sys\nsecret = input()\nif len(secret) < 9:\n    print(secret[-1])\n"
    source += f"else:\n    {leak}"
    results = grade_class(course, {"eve": {"top.py": source}})
    assert b"7001" in msgspec.json.encode(results.students).replace(b"from -7001 down", b"")
    assert b"7001" not in msgspec.json.encode(for_student(results, results.students[0]))
    done = cli("check", "top.py", cwd=write(tmp_path, {"top.py": source}))
    assert done.returncode == 1
    assert "7001" not in done.stdout + done.stderr
