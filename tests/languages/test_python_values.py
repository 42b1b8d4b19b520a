"""Values that are not built in go from a real run to a verdict, and through `generate`."""

import pytest

from grader.authoring.generating import generate
from grader.course.loading import CourseFolder, load_course
from tests.support import grade, make_course, write

HEAD = "id: a\ntitle: A\nmodule: a\n"
SOURCE = """\
log = []

def squares():
    number = 0
    while True:
        log.append(number)
        yield number * number
        number += 1

def broken():
    yield 1
    yield 1 / 0
"""


def test_a_generator_is_drawn_only_as_far_as_it_is_judged(tmp_path):
    cases = """cases:
  - {call: squares(), returns: "iter([0, 1, 4, ...])", after: {log: [0, 1, 2]}}
  - {call: squares(), after: {log: []}}
  - {setup: g = squares(), call: next(g), after: {g: "iter([1, 4, ...])"}}
  - {call: squares(), returns: "iter([0, 1])"}
  - {call: broken(), returns: "iter([1, 2])"}
"""
    results = grade(make_course(tmp_path, HEAD + cases), SOURCE).cases
    assert [case.verdict for case in results] == ["passed"] * 3 + ["wrong_answer", "runtime_error"]
    assert results[-1].message == "ZeroDivisionError: division by zero"
    assert results[-1].traceback[-1].line == 12


GENERATOR = """\
from grader.toolkit import Input

def generate(random, size):
    return Input({given})
"""
REFERENCE = """\
import dataclasses, fractions, itertools, numpy

@dataclasses.dataclass
class Box:
    content: object

def make(kind):
    values = [numpy.eye(2), Box(fractions.Fraction(1, 3)), itertools.count(1), [float("nan"), 1]]
    return values[kind]
"""


def generated_course(folder, keys, given, reference):
    spec = HEAD + keys + "\ngroups: [{name: g, generate: [0, 1, 2, 3]}]\n"
    files = {"exercise.yaml": spec, "generator.py": GENERATOR.format(given=given)}
    write(folder / "exercises/a", files)
    write(folder, {"reference/a.py": reference})
    list(generate(CourseFolder(folder / "exercises").load(complete=False)))
    return load_course(folder / "exercises")


@pytest.mark.slow
def test_generated_values_tell_the_reference_from_a_wrong_solution(tmp_path):
    course = generated_course(tmp_path, "packages: [numpy]", "call=f'make({size})'", REFERENCE)
    assert grade(course, REFERENCE).score == 4
    wrong = REFERENCE.replace("1", "2").replace("eye(2)", "ones((2, 2))")
    assert [case.verdict for case in grade(course, wrong).cases] == ["wrong_answer"] * 4


@pytest.mark.slow
def test_a_generated_pattern_matches_just_what_the_reference_printed(tmp_path):
    reference = "print(f'f({input()}) = 1.5')"
    course = generated_course(tmp_path, "checker: pattern", "stdin=str(size)", reference)
    assert grade(course, reference).score == 4
    assert grade(course, reference.replace("1.5", "105")).score == 0
