import pytest

from grader.authoring.handout import write_handout
from grader.course.expected.doctests import with_prompts
from grader.course.loading import load_course
from grader.errors import SpecError
from grader.grading.examining.stimuli import stimulus_of
from tests.support import grade, make_course

SPEC = "id: stack\ntitle: Stack\nmodule: stack\ncases_from: examples.txt\n"
EXAMPLES = """\
A stack gives back what came last.

    >>> from stack import Stack
    >>> s = Stack()
    >>> s.push('a  b')
    >>> s.push({1: 0.3, 2: 0})
    >>> s.pop()
    {2: 0, 1: 0.3}
    >>> s.pop()
    'a  b'
    >>> s.pop()
    Traceback (most recent call last):
      ...
    IndexError: the stack is empty
    >>> for number in (1, 2):
    ...     greet(number)
    Hi 1
    <BLANKLINE>
    Hi 2
    <BLANKLINE>
    >>> s  # doctest: +ELLIPSIS
    <stack.Stack object at ...>
    >>> missing()  # doctest: +SKIP
    1
    >>> assert not s.items
"""
STACK = """\
class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        if not self.items:
            raise IndexError("the stack is empty")
        return self.items.pop()

def greet(name):
    print("Hi", name, "\\n")
"""


def course_with(folder, examples, spec=SPEC, **files):
    return make_course(folder, spec, {"examples.txt": examples, **files})


def failures(course, source):
    cases = grade(course, source).cases
    assert cases
    return {int(c.name.partition(":")[2]): c.message for c in cases if c.verdict != "passed"}


def test_a_right_solution_passes_every_example(tmp_path):
    course = course_with(tmp_path, EXAMPLES)
    lines = [case.name.removeprefix("examples.txt:") for case in course.exercises[0].cases]
    assert lines == ["7", "9", "11", "15", "21", "25"]
    assert failures(course, STACK) == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    "old, new, failed, message",
    [
        ("the stack is empty", "empty", [11], "should be “the stack is empty”, but is “empty”."),
        ("IndexError", "KeyError", [11], "Expected IndexError to be raised"),
        ("return self", "self", [7, 9], "but nothing was returned or printed."),
        ("self.items.append(item)", "return self.items.append(item) or 1", [7], "Expected"),
        (
            "return self.items.pop()",
            "return eval(repr(self.items.pop()).replace('  ', ' '))",
            [9],
            "'a b'",
        ),
        ("return self.items.pop()", "print('x'); return self.items.pop()", [7, 9], "“x”"),
        ('"Hi"', "1 / 0", [15], "ZeroDivisionError"),
        ("= []", "= 1 / 0", [7, 9, 11, 21, 25], "ZeroDivisionError"),
    ],
)
def test_a_fault_fails_only_the_examples_that_it_touches(tmp_path, old, new, failed, message):
    found = failures(course_with(tmp_path, EXAMPLES), STACK.replace(old, new))
    assert list(found) == failed
    assert all(message in text for text in found.values())


@pytest.mark.slow
def test_only_the_last_example_of_a_case_may_raise(tmp_path):
    course = course_with(
        tmp_path, ">>> a = f(1)\n>>> f(-1)\nTraceback (most recent call last):\nValueError"
    )
    assert list(failures(course, "def f(n):\n    raise ValueError")) == [2]
    assert failures(course, "def f(n):\n    if n < 0:\n        raise ValueError('any')") == {}


@pytest.mark.slow
def test_a_repr_is_judged_as_text_and_true_is_not_one(tmp_path):
    course = course_with(tmp_path, "```python\n>>> P(1)\nP(1)\n>>> P(1).x == 1\n1\n```\n")
    source = "import dataclasses\n@dataclasses.dataclass\nclass P:\n    x: int\n"
    assert list(failures(course, source)) == [2, 4]
    assert list(failures(course, source + "    def __repr__(self): return 'P(1)'")) == [4]


def test_the_program_gets_no_answer_and_the_kit_no_hidden_example(tmp_path):
    spec = SPEC + "groups: [{name: more, cases_from: hidden.txt, hidden: true}]\n"
    course = course_with(tmp_path, EXAMPLES, spec, **{"hidden.txt": ">>> secret()\n4711\n"})
    exercise = course.exercises[0]
    stimuli = repr([stimulus_of(exercise, case, 1) for case in exercise.cases])
    assert "secret()" in stimuli
    assert [answer for answer in ("4711", "Hi 1", "is empty") if answer in stimuli] == []
    write_handout(course, tmp_path / "kit")
    kit = b"".join(file.read_bytes() for file in (tmp_path / "kit").rglob("*") if file.is_file())
    assert b"secret()" not in kit and b"4711" not in kit
    public = [case for case in exercise.cases if not case.hidden]
    assert list(load_course(tmp_path / "kit/exercises").exercises[0].cases) == public


@pytest.mark.parametrize(
    "examples, error",
    [
        ("Just prose.\n>>> x = 1\n", ":1: this file has no doctest example"),
        ("\n>>> f(\n1\n", ":2: >>>: not valid Python"),
        ("\n\n>>>f()\n", ":3: not a valid doctest: lacks blank after >>>"),
        (">>> f()\n1\n" * 301, ":601: a doctest file may hold 300 examples"),
    ],
    ids=["empty", "syntax", "layout", "long"],
)
def test_a_faulty_file_is_reported_at_its_line(tmp_path, examples, error):
    with pytest.raises(SpecError, match=f"examples.txt{error}"):
        course_with(tmp_path, examples)


def test_each_statement_gets_a_prompt():
    shown = with_prompts("@cache\ndef f():\n    pass\nf(\n)")
    assert shown == ">>> @cache\n... def f():\n...     pass\n>>> f(\n... )"
