"""A YAML comment never cuts off a case's text in silence."""

import pytest

from grader.errors import SpecError
from tests.support import make_course


@pytest.fixture
def exercise_with(tmp_path):
    def make(keys):
        case = keys.replace("; ", "\n    ")
        spec = f"id: a\ntitle: A\nmodule: add\ncases:\n  - {case}\n"
        return make_course(tmp_path, spec).exercises[0]

    return make


@pytest.mark.parametrize(
    "keys, fix",
    [
        ("stdout: Ticket #1", "'Ticket #1'"),
        ("stdout: Ticket # 1", "'Ticket # 1'"),
        ("stdout: It's #blue", "'It''s #blue'"),
        ("stdout: #####", "'#####'"),
        ("stdout: 1; stdin: . # . #", "'. # . #'"),
        ("stdout: 1; files:;   å.txt: å #2", "'å #2'"),
    ],
)
def test_text_that_yaml_cuts_off_is_refused_with_the_fix(exercise_with, keys, fix):
    with pytest.raises(SpecError) as raised:
        exercise_with(keys)
    assert f"write {fix}." in str(raised.value)


@pytest.mark.parametrize(
    "typed, text",
    [
        ("2 # two ways", "2"),
        ("2  #remark", "2"),
        ("yes # 7 is prime", "yes"),
        ("24 # 4!", "24"),
        ("'Ticket #1' #2", "Ticket #1"),
        ("C#", "C#"),
    ],
)
def test_a_remark_after_a_value_loads(exercise_with, typed, text):
    assert next(exercise_with(f"stdout: {typed}").cases).stdout == text
