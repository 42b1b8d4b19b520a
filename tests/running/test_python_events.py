"""The Python harness reports reads, prompts, values and exceptions as judging needs them."""

import pytest

from tests.support import first_is_quick, grade, make_course

SPEC = """
id: sum
title: Sum
module: sum
dialogue: true
sentences: ["Summan är {}"]
cases:
  - {stdin: "1\\n2\\n\\n", stdout: Summan är 3}
"""
READERS = {
    "input": "read = input",
    "sys.stdin": "import sys\nread = sys.stdin.readline",
    "bytes": "import sys\nread = sys.stdin.buffer.readline",
    "open(0)": "read = open(0).readline",
    "iteration": "import sys\nread = iter(sys.stdin).__next__",
    "os.read": "import os\nread = lambda: os.read(0, 2)",
}


@pytest.fixture
def course(tmp_path):
    return make_course(tmp_path, SPEC)


@pytest.mark.parametrize("reader", READERS)
def test_all_before_the_last_value_is_dialogue(course, reader):
    source = "\nprint(7)\na = int(read())\nprint('Summan är 1')\nprint(a + int(read()))\nread()"
    [case] = grade(course, READERS[reader] + source).cases
    assert (case.verdict, case.output) == ("passed", "3\n")
    assert case.dialogue == "7\n1\nSumman är 1\n2\n"


def test_prompts_are_shown_with_what_was_typed(course):
    [case] = grade(course, "print(int(input('a (1-9): ')) + int(input('b: ')))").cases
    assert (case.verdict, case.dialogue) == ("passed", "a (1-9): 1\nb: 2\n")


def test_a_long_dialogue(tmp_path):
    spec = SPEC.replace("1\\n2\\n", "1\\n" * 3000)
    source = "for n in range(3000):\n    print(n)\n    input('x')\nprint(3)"
    assert grade(make_course(tmp_path, spec), source).status == "passed"


CALLS = {
    "{call: f(), returns: '{1: (2, 3), 4: {5}}'}": "return {4: frozenset([5]), 1: Pair(2, 3)}",
    "{call: f(), returns: \"{'a': 2}\"}": "return Counter('aa')",
    '{call: f(), returns: \'[2.0, b"x", None, 1j, "å"]\'}': "return [2, b'x', None, 1j, 'å']",
    f"{{call: f(), returns: {2**200}}}": "return 2**200",
    "{call: f(), returns: '[0.3]', tolerance: 1e-9}": "return [0.1 + 0.2]",
    "{call: f(), returns: '[[1], [2]]', checker: lines}": "return [[2], [1]]",
    "{call: list(f()), returns: '[1]'}": "yield 1",
    "{call: f(), raises: LookupError}": "raise KeyError",
    "{call: f(a), setup: 'a = [2, 1]', after: {a: '[1, 2]'}}": "a[0].sort()",
    "{call: f(), stdout: hello}": "print('hello')",
}


@pytest.mark.parametrize("case", first_is_quick(CALLS))
def test_calls(tmp_path, case):
    course = make_course(tmp_path, f"id: a\ntitle: A\nmodule: a\ncases: [{case}]")
    head = "from collections import *\nPair = namedtuple('Pair', 'a b')\nlist = []\nprint('test')\n"
    [right] = grade(course, f"{head}def f(*a):\n    {CALLS[case]}").cases
    assert (right.verdict, right.message) == ("passed", "")
    [wrong] = grade(course, f"{head}def f(*a):\n    return [7]").cases
    assert wrong.verdict == "wrong_answer"


def test_an_exception_on_import_is_not_the_expected_one(tmp_path):
    course = make_course(
        tmp_path, "{id: a, title: A, module: a, cases: [{call: f(), raises: KeyError}]}"
    )
    assert grade(course, "raise KeyError").cases[0].verdict == "runtime_error"


@pytest.mark.parametrize("raises", ["NameError", "Exception"])
def test_a_missing_function_does_not_raise_the_expected_exception(tmp_path, raises):
    spec = f"{{id: a, title: A, module: a, cases: [{{call: f(), raises: {raises}}}]}}"
    assert grade(make_course(tmp_path, spec), "").status == "failed"
