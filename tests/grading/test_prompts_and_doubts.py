"""Prompts and doubts hold all the way from a real program to the exercise's status."""

import pytest


def test_a_printed_float_that_differs_in_its_last_digit_is_a_doubt(graded):
    assert graded("{stdout: 98.6}", "print(37 * 1.8 + 32)").status == "needs_review"
    assert graded("{stdout: 98.6}", "print(37 * 1.8 + 33)").status == "failed"


GREETING = {
    "add.py": "print('Hi', input('Name: '))",
    "add.c": "#include <stdio.h>\n"
    'int main() { char s[9]; printf("Name: "); scanf("%8s", s); printf("Hi %s", s); }',
}


@pytest.mark.parametrize("name", GREETING)
@pytest.mark.parametrize(
    "expected, status",
    [
        ("Name: Hi Bo", "passed"),
        ("Name:\\nHi Bo", "passed"),
        ("Hi Bo", "passed"),
        ("Age: Hi Bo", "failed"),
    ],
)
def test_the_expected_text_may_hold_the_prompt(graded, gcc, name, expected, status):
    assert graded(f'{{stdin: Bo, stdout: "{expected}"}}', {name: GREETING[name]}).status == status


def test_a_lenient_checker_finds_no_answer_in_a_prompt(graded):
    checker = (
        "from grader.toolkit import Wrong\n"
        "def check(attempt):\n    if 'yes' not in attempt.output: raise Wrong('No.')"
    )
    case, work = "{stdin: 1, stdout: yes, checker: checker.py}", "input('yes or no?'); print('no')"
    assert graded(case, work, files={"checker.py": checker}).status == "failed"
