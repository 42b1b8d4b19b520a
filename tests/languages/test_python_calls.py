"""A call means what a teacher would think that it means."""

import pytest

from grader.errors import SpecError
from tests.support import cli, write

COUNTER = "count = 0\ndef tick():\n    global count\n    count += 1"
OWN_ABS = "def abs(x): return 0\ndef area(r): return {} * r * r"
NEAR = "{call: abs(area(1) - 3.14) < 0.01, returns: True}"
ACCOUNT = "class Account:\n    def take(self, n): raise ValueError"

CASES = [
    ("{call: tick(), after: {count: 1}}", COUNTER, "passed"),
    ("{setup: count = 5, call: tick(), after: {count: 6}}", COUNTER, "passed"),
    ("{call: '(tick(), count)[1]', returns: 1}", COUNTER, "passed"),
    ("{setup: rate = 2, call: f(5), returns: 10}", "rate = 1\ndef f(n): return rate * n", "passed"),
    ("{setup: n = 3, call: f(n), returns: 13}", "n = 10\ndef f(x): return x + n", "passed"),
    ("{call: 'sum([1, 2])', returns: 3}", "", "failed"),
    ("{call: 'sum([1, 2])', returns: 3}", "def sum(xs): return 4", "failed"),
    ("{call: 'sum([1, 2])', returns: 3}", "def sum(xs): return xs[0] + xs[1]", "passed"),
    ("{call: 'sum(range(3))', returns: 3}", "def sum(xs): return 3", "passed"),
    ("{setup: 'xs = [1, 2]', call: max(xs), returns: 2}", "", "failed"),
    (NEAR, OWN_ABS.format(3), "failed"),
    (NEAR, "abs = None\ndef area(r): return 3.1416", "passed"),
    ("{call: sum(f()), returns: 3}", "def sum(a, b): pass\ndef f(): return [1, 2]", "passed"),
    ("{call: Account().take(1), raises: Exception}", ACCOUNT, "passed"),
    ("{call: Account().take(1), raises: Exception}", "class Account: pass", "failed"),
    ("{call: f(1), raises: TypeError}", "f = None", "failed"),
    ("{call: f(1), raises: TypeError}", "def f(): pass", "failed"),
    ("{call: f(1), raises: TypeError}", "def f(x): return len(x)", "passed"),
    ("{call: 'Row()[1]', raises: TypeError}", "class Row: pass", "failed"),
    ("{call: f(), returns: '{1: 2}'}", "def f(): return frozendict({1: 2})", "passed"),
    ("{call: f(), raises: IOError}", "def f(): open('absent')", "passed"),
    ("{call: f(), raises: IOError}", "def f(): raise ValueError", "failed"),
    ("{call: f(), raises: SystemExit}", "def f(): exit(1)", "passed"),
    ("{call: f(), raises: SystemExit}", "exit(1)", "failed"),
    ("{call: f(), raises: Empty}", "class Empty(Exception): pass\ndef f(): raise Empty", "passed"),
]


@pytest.mark.parametrize("case, work, status", CASES)
def test_a_call(graded, case, work, status):
    assert graded(case, work).status == status


@pytest.mark.parametrize(
    "more, reference", [("defines: [max]", ""), ("", "def max(xs): return sorted(xs)[-1]")]
)
def test_a_built_in_name_that_the_exercise_defines_is_the_students(
    graded, tmp_path, more, reference
):
    write(tmp_path, {"reference/add.py": reference})
    case, numbers = "{call: max(numbers()), returns: 2}", "def numbers(): return [1, 2]\n"
    assert graded(case, numbers, more).status == "failed"
    assert graded(case, f"{numbers}def max(xs): return xs[1]", more).status == "passed"


def test_a_misspelt_exception_is_the_authors_error(graded):
    case = "{call: f(), raises: ValueErorr}"
    with pytest.raises(SpecError, match="did you mean “ValueError”"):
        graded(case, "")
    work = "class ValueErorr(Exception): pass\ndef f(): raise ValueErorr"
    assert graded(case, work, "defines: [ValueErorr]").status == "passed"


@pytest.mark.parametrize(
    "work",
    [
        {"add.py": "from .base import x", "base.py": "x = 1"},
        {"src/add.py": "from src.base import x", "src/base.py": "x = 1"},
        {"add.py": "from base import x", "Base.py": "x = 1"},
    ],
)
def test_an_import_that_may_work_at_home_is_a_doubt(graded, work):
    assert graded("{call: x, returns: 1}", work).status == "needs_review"


def test_an_import_of_what_was_never_handed_in_fails(graded):
    assert graded("{call: x, returns: 1}", "from base import x").status == "failed"


def test_a_reference_may_use_a_subpackage(tmp_path):
    files = {
        "exercises/a/exercise.yaml": "{id: a, title: A, module: add, cases: [{stdout: 1}]}",
        "reference/add.py": "from tools.deep.numbers import ONE\nprint(ONE)",
        "reference/tools/deep/numbers.py": "ONE = 1",
    }
    done = cli("verify", cwd=write(tmp_path, files))
    assert done.returncode == 0, done.stdout + done.stderr
