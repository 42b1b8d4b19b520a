"""A case's keys, such as `tolerance`, decide which answers pass."""

import pytest

from tests.support import make_course, objection


@pytest.fixture
def exercise_with(tmp_path):
    def make(keys):
        case = keys.replace("; ", "\n    ")
        spec = f"id: a\ntitle: A\nmodule: add\ncases:\n  - {case}\n"
        return make_course(tmp_path, spec).exercises[0]

    return make


RELATIVE = "tolerance: 0.001; relative: true"
RETURNED = [
    ("returns: 98.6", 37 * 1.8 + 32, True),
    ("returns: 98.6", 98.6001, False),
    ("returns: 0.0", 0.1 + 0.2 - 0.3, True),
    ("returns: 1e-12", 2e-12, False),
    ("returns: 3", 3.0, False),
    ("returns: 1", True, False),
    ("returns: 10000000001", 10000000002, False),
    ("returns: 0.3; checker: exact", 0.1 + 0.2, False),
    ("returns: 0.3; tolerance: 0", 0.1 + 0.2, False),
    ("returns: '{0.3, 1.5}'; tolerance: 0.01", {1.501, 0.301}, True),
    ("returns: '{0.3, 1.5}'; tolerance: 0.01", {0.302, 0.301}, False),
    ("returns: '{0.3: 1}'; tolerance: 0.01", {0.301: 1}, True),
    ("returns: 1+2j; tolerance: 0.01", 1.001 + 2j, True),
    ("returns: 1+2j; tolerance: 0.01", 1 + 2.1j, False),
    ("returns: 3; tolerance: 0.01", 3.0000001, True),
    ("returns: '[1.0, 2.0]'; checker: lines", [2, 1], True),
    ("returns: '[1.0, 2.0]'; checker: lines", [1, 1], False),
    ("returns: \"['Ja', 'nej']\"; checker: lines; ignore_case: true", ["NEJ", "ja"], True),
    ("returns: \"{'Ja'}\"; ignore_case: true", {"JA"}, True),
    ("returns: \"'ö'\"", "o\u0308", True),
    ("returns: \"'ö'\"", "o", False),
    (f"returns: 100000; {RELATIVE}", 100003, False),
    (f"returns: 100000; {RELATIVE}", 100003.0, False),
    (f"returns: 100000.0; {RELATIVE}", 100003, True),
]


@pytest.mark.parametrize("keys, value, passes", RETURNED)
def test_a_returned_value(exercise_with, keys, value, passes):
    exercise = exercise_with(f"call: f(); {keys}")
    assert (objection(exercise, next(exercise.cases), returned=value) is None) == passes


PYRAMID = 'stdout: "  *\\n ***\\n*****"'
PRINTED = [
    ("stdout: The mean is 3.33.; tolerance: 0.01", "The mean is 3.333.", True),
    ("stdout: The mean is 3.33.; tolerance: 0.01", "The mean is 3.35.", False),
    ("stdout: $14.50; tolerance: 0.01", "$14.5", True),
    ("stdout: $14.50; tolerance: 0.01", "€14.50", False),
    ("stdout: (1.0,2.0); tolerance: 0.01", "(1.001,2)", True),
    ("stdout: 12:05; tolerance: 0.01", "12:5", False),
    ("stdout: 1.2.3; tolerance: 0.5", "1.2.30", False),
    ("stdout: 3; tolerance: 0.01", "3.0000001", True),
    ('stdout: "a 1.0\\nb 2.0"; tolerance: 0.01; checker: lines', "b 2.001\na 1", True),
    (f"stdout: 100000; {RELATIVE}", "100003", False),
    (f"stdout: 100000; {RELATIVE}", "100003.0", False),
    (PYRAMID, "\n  *  \n ***\n\n*****\n", True),
    (PYRAMID, "* *** *****", False),
    (PYRAMID, "*\n***\n*****", False),
    (f"{PYRAMID}; checker: tokens", "* *** *****", True),
    ('stdout: "1 2\\n3"', "  1   2\n  3", True),
    ('stdout: "1 2\\n3"', "1\n2 3", False),
]


@pytest.mark.parametrize("keys, output, passes", PRINTED)
def test_printed_text(exercise_with, keys, output, passes):
    exercise = exercise_with(keys)
    assert (objection(exercise, next(exercise.cases), output=output) is None) == passes


def test_a_table_on_one_line_is_wrong(exercise_with):
    exercise = exercise_with('output_files: {out.csv: "a,b\\n1,2\\n"}')
    wrong = objection(exercise, next(exercise.cases), written={"out.csv": "a,b 1,2"})
    assert "“1,2” should begin a new line" in str(wrong)
