import pytest

from tests.support import grade, make_course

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


def test_an_answer_before_the_last_value_does_not_count(course):
    assert grade(course, "input()\nprint(3)\ninput()").status == "failed"


def test_a_program_that_reads_nothing_has_no_dialogue(course):
    assert grade(course, "print(2)\nprint(3)").status == "failed"


def test_a_long_dialogue(tmp_path):
    spec = SPEC.replace("1\\n2\\n", "1\\n" * 3000)
    source = "for n in range(3000):\n    print(n)\n    input('x')\nprint(3)"
    assert grade(make_course(tmp_path, spec), source).status == "passed"


def test_without_dialogue_output_between_reads_is_judged(tmp_path):
    spec = '{id: a, title: A, module: a, cases: [{stdin: "1\\n2\\n", stdout: "x= 1\\nx= 2"}]}'
    course = make_course(tmp_path, spec)
    assert grade(course, "for _ in 'ab':\n    print('x=', end=' ')\n    print(input())").score == 1
    assert grade(course, "print(9)\nprint('x=', input(), 'x=', input())").score == 0
