"""An unknown word gets a suggestion only if it looks like a slip."""

import pytest

from grader.course.document import nearest
from grader.course.spec import CaseSpec, ExerciseSpec

KEYS = [*CaseSpec.__struct_fields__, *ExerciseSpec.__struct_fields__]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("nmae", "name"), ("titel", "title"), ("STDIN", "stdin"), ("ignore-case", "ignore_case")],
)
def test_a_slip_gets_its_key(typed, meant):
    assert nearest(typed, KEYS) == f"did you mean “{meant}”?"


@pytest.mark.parametrize("word", ["status", "prompts", "imports", "lines", "random", "replies"])
def test_another_word_gets_the_choices(word):
    assert nearest(word, KEYS).startswith("choose from: ")


def test_a_suggestion_keeps_its_capitals():
    assert nearest("lab-a", ["LAB_A", "other"]) == "did you mean “LAB_A”?"


def test_a_long_list_of_choices_is_cut():
    assert nearest("x", [str(number) for number in range(1000)]).endswith("38, 39, …")
