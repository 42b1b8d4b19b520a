"""A script's functions are called without its main program."""

import ast

import pytest

from grader.languages.python.scripts.functions import OwnFunctions
from grader.languages.python.scripts.roles import RoleFinder
from tests.support import grade, make_course

DOUBLE = "def double(x):\n    return 2 * x\n"
CALL = "{call: double(4), returns: 8}"
COUNTER = "count = 0\ndef tick():\n    global count\n    count += 1\n    return count\n"
STACK = "items = []\ndef push(x): items.append(x)\ndef size(): return len(items)\n"
ONE_PUSH = "{setup: push(1), call: size(), returns: 1}"


def roles(source):
    """Return the first letter of each statement's role: Definition, Unsure, Idle or Main."""
    tree = ast.parse(source)
    statements = RoleFinder(tree, OwnFunctions(tree), frozenset()).statements
    return "".join(statement.role.name[0] for statement in statements)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (DOUBLE + "n = int(input())\nm = n + 1\nprint(double(m))", "DMMM"),
        (DOUBLE + "def main(): print(double(input()))\nmain()", "DDM"),
        (DOUBLE + "if __name__ == '__main__': input()", "DD"),
        (DOUBLE + "slow = double(10**9)\nassert double(1) == 3", "DIM"),
        (DOUBLE + "double = double(2)", "DM"),
        (DOUBLE + "double = cache(double)", "DU"),
        (DOUBLE + "while True: pass", "DM"),
        ("import sys\nread = sys.stdin.readline\nfor line in sys.stdin: pass", "DDM"),
        ("import sys\nsys.setrecursionlimit(9999)\n" + DOUBLE, "DDD"),
        ("import turtle\n" + DOUBLE + "turtle.done()", "DDM"),
        ("try: import x\nexcept ImportError: print('No x'); exit()\n" + DOUBLE, "DD"),
        ("with open('a', 'w') as f: f.write('')\nT = open('b').read()\ndef f(): return T", "MDD"),
        ("T = []\nfor i in range(9): T.append(i)\ndef f(n): return T[n]", "DDD"),
        ("G = [[]]\nrow = G[0]\nrow.append(1)\ndef f(): return G", "DDDD"),
        ("def load(): print('…'); return 1\nA = load()\nB = A + 1\ndef f(): return B", "DDDD"),
        ("def ask(): input()\nMENU = {1: ask}\ndef f(): return MENU", "DDD"),
        ("class A:\n    def ask(self): input()\nONE = A()\ndef f(): return ONE\nONE.ask()", "DDDM"),
        ("T = []\nfor i in 1, 2:\n    assert i\n    T.append(i)\ndef f(): return T", "DDD"),
        (COUNTER + "for i in 1, 2:\n    assert tick() == i", "DDM"),
        ("class A: pass\ndef extend(kind): kind.x = 1\nextend(A)\ndel extend", "DDUU"),
        ("def print(x): pass\nprint(1)", "DI"),
        ("class P: pass\nORIGIN = P()\ntried = P()", "DDI"),
        ("def f(xs): return sum(xs)\nsum = 0", "DU"),
        ("def f(x): return n\nn = 4\nprint(f(n))", "DMM"),
        ("N = 4\ndef f(x): return N\nprint(f(N))", "DDM"),
        ("n = 4\ndef f(n): return n\nprint(f(n))", "DDM"),
        ("def f(x, seen=[]): seen.append(x)\nf(1)", "DU"),
        (COUNTER + "tick()\nprint(tick())", "DDUM"),
    ],
)
def test_the_role_of_each_statement(source, expected):
    assert roles(source) == expected


def test_functions_above_and_below_a_main_program_are_called(graded):
    source = "n = int(input())\ndef twice(x): return 2 * x\nexit()\ndouble = lambda x: twice(x)"
    result = graded(CALL, source)
    assert result.status == "passed"
    [note] = result.notes
    assert "(add.py, line 1)" in note and '__name__ == "__main__"' in note


@pytest.mark.slow
@pytest.mark.parametrize("runner", ["", "portable"])
@pytest.mark.parametrize(
    "main",
    [
        "while True:\n    try: print(double(int(input())))\n    except: print('Again')",
        "import time\nwhile True:\n    time.sleep(1)",
        "print(double(None))",
        "raise SystemExit(3)",
        "import os\nos._exit(0)",
        "import unittest\nunittest.main()",
        "double = double(3)\nprint(double)",
        "import no_such_module",
        "lazy import json\n1 / 0",
        "import sys\nsys.no_such_function()",
        "result = [double(x) for x in range(10**10)]",
    ],
)
def test_a_main_program_costs_no_points(graded, monkeypatch, main, runner):
    monkeypatch.setenv("GRADER_RUNNER", runner)
    result = graded(CALL, DOUBLE + main, sandbox=not runner)
    assert (result.status, len(result.notes)) == ("passed", 1)


@pytest.mark.slow
def test_a_function_inside_a_menu_is_found(graded):
    source = "while input() != 'q':\n    import math\n    def double(x): return math.floor(2 * x)"
    assert graded(CALL, source).status == "passed"


@pytest.mark.slow
@pytest.mark.parametrize(
    "top", ["first = input()", "import sys; sys.stdin.read()", "import greedy"]
)
@pytest.mark.parametrize(
    "case", ["stdin: Ada, stdout: Hi Ada", "steps: [{type: Ada, expect: Hi Ada}]"]
)
def test_the_input_is_left_to_the_call(graded, top, case):
    source = f"{top}\ndef greet(): print('Hi', input())"
    work = {"add.py": source, "greedy.py": "open(0, closefd=False).read()"}
    assert graded(f"{{call: greet(), {case}}}", work).status == "passed"


@pytest.mark.slow
def test_a_demonstration_writes_no_file_that_is_judged(graded):
    source = "def save(): pass\nwith open('out.txt', 'w') as file:\n    file.write('done')"
    result = graded("{call: save(), output_files: {out.txt: done}}", source)
    assert (result.status, result.score) == ("needs_review", 0)


def test_state_from_a_quiet_demonstration_fails_no_right_function(graded):
    result = graded(ONE_PUSH, STACK + "push('a')\npush('b')\nprint(size())")
    assert (result.status, result.doubt) == ("passed", "")
    assert "line 4" in result.notes[0]


@pytest.mark.slow
def test_a_setup_is_told_from_the_demonstration_after_it(graded):
    source = (
        STACK + "def reset():\n    global items\n    items = [0]\nreset()\npush(5)\nprint(size())"
    )
    assert graded("{setup: push(1), call: size(), returns: 2}", source).status == "passed"


@pytest.mark.slow
def test_a_program_does_not_get_the_best_of_two_readings(graded):
    cases = "{call: size(), returns: 1}\n  - {call: size() + 0, returns: 0}"
    result = graded(cases, STACK + "push('a')\nprint(size())")
    assert (result.status, result.score) == ("partial", 1)


@pytest.mark.slow
def test_a_reading_that_is_better_but_not_right_is_a_doubt(graded):
    cases = ONE_PUSH + "\n  - {call: size(), returns: 7}"
    result = graded(cases, STACK + "push('a')\nprint(size())")
    assert (result.status, result.score) == ("needs_review", 0)


@pytest.mark.slow
@pytest.mark.parametrize(("shown", "status"), [(4, "needs_review"), (5, "failed")])
def test_a_demonstrations_variable_does_not_stand_in_for_a_parameter(graded, shown, status):
    result = graded(CALL, f"def double(x): return 2 * n\nn = {shown}\nprint(double(n))")
    assert (result.status, result.score) == (status, 0)
    assert result.cases[0].hints[0].startswith("Only the main program sets n,")


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        "factor = int(input())\ndef double(x): return factor * x",
        "T = []\nfor i in range(9):\n    print(i)\n    T.append(2 * i)\ndef double(x): return T[x]",
    ],
)
def test_a_function_that_needs_the_main_program_is_a_doubt(graded, source):
    assert graded(CALL, source).status == "needs_review"


@pytest.mark.slow
def test_a_main_program_in_another_file_is_a_doubt(graded):
    work = {"add.py": "from tools import double", "tools.py": DOUBLE + "print(input())"}
    assert "tools.py has a main program" in graded(CALL, work).doubt


@pytest.mark.slow
def test_a_wrong_function_in_a_script_simply_fails(graded):
    result = graded(CALL, "def double(x): return x\nprint(double(int(input())))")
    assert (result.status, result.cases[0].verdict) == ("failed", "wrong_answer")


@pytest.mark.slow
def test_a_failed_statement_that_a_function_needs_is_the_reported_crash(graded):
    [case] = graded(CALL, "FACTOR = 2 / 0\ndef double(x): return FACTOR * x").cases
    assert (case.message, case.traceback[0].line) == ("ZeroDivisionError: division by zero", 1)


@pytest.mark.slow
def test_a_hidden_case_leaves_no_note_about_what_it_made_fail(graded):
    source = (
        "import sys\nsys.modules[open('a').read()]\n"
        + DOUBLE
        + "sys.modules[open('a').read()].x = 1"
    )
    result = graded("{call: double(4), returns: 8, hidden: true, files: {a: secret}}", source)
    assert (result.status, result.notes) == ("passed", [])


@pytest.mark.slow
def test_a_case_may_ask_for_a_variable_of_the_main_program(graded):
    source = "total = 0\nfor word in input().split():\n    total += int(word)\nprint(total)"
    result = graded("{stdin: 3 5, call: total, returns: 8}", source)
    assert (result.status, result.notes) == ("passed", [])


def test_an_ordinary_module_gets_no_note(graded):
    source = "def build(): return [0, 2, 4, 6, 8]\nT = build()\ndef double(x): return T[x]"
    result = graded(CALL, source)
    assert (result.status, result.notes) == ("passed", [])


@pytest.mark.slow
def test_a_cached_run_keeps_its_note(graded, tmp_path):
    first, second = (graded(CALL, DOUBLE + "input()", cache=tmp_path / "cache") for _ in "12")
    assert first.notes == second.notes != []


@pytest.mark.slow
def test_a_teachers_tests_get_the_functions_or_the_main_program(tmp_path):
    files = {
        "test_function.py": "from add import double\ndef test_function(): assert double(4) == 8",
        "test_main.py": """\
import io, runpy

def test_import(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("4"))
    import add
    assert capsys.readouterr().out == "8\\n"

def test_run(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("4"))
    runpy.run_module("add", run_name="__main__")
    assert capsys.readouterr().out == "8\\n"
""",
    }
    spec = (
        "{id: a, title: A, module: add, cases: [{tests: test_function.py}, {tests: test_main.py}]}"
    )
    result = grade(make_course(tmp_path, spec, files), DOUBLE + "print(double(int(input())))")
    assert [case.verdict for case in result.cases] == ["passed"] * 3
