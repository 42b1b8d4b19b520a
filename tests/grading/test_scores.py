import pytest

from tests.support import grade, grade_class, make_course

SPEC = """
id: echo
title: Echo
module: echo
limits: {time: 0.2}
stored_answers: ['\\b1965\\b']
hints:
  - {case: a, answer: 0, text: {en: Not zero., sv: Inte noll.}}
  - {verdicts: [time_limit], text: Be quick.}
groups:
  - name: shared
    points: 1
    cases:
      - {name: a, stdin: 1, stdout: 1}
      - {stdin: 2, stdout: 2, points: 2}
  - name: whole
    points: 3
    all_or_nothing: true
    cases: [{stdin: 3, stdout: 3}, {stdin: 4, stdout: 4}]
  - name: last
    requires: whole
    cases: [{stdin: 5, stdout: 5}]
"""


@pytest.fixture
def course(tmp_path):
    return make_course(tmp_path, SPEC)


@pytest.mark.parametrize(
    "source, status, score, verdicts",
    [
        ("print(input())", "passed", 5, "p p p p p"),
        ("print(int(input()) % 5)", "partial", 4, "p p p p w"),
        ("print(2)", "partial", 0.67, "w p w w s"),
        ("print(4)", "failed", 0, "w w w p s"),
        ("n = input()\nwhile n == '3': pass\nprint(n)", "partial", 1, "p p t s s"),
    ],
)
def test_groups(course, source, status, score, verdicts):
    result = grade(course, source)
    assert (result.status, result.score, result.max_score) == (status, score, 5)
    assert [case.verdict[0] for case in result.cases] == verdicts.split()


def test_hints_need_all_of_their_conditions(course):
    assert [case.hints for case in grade(course, "print(0)").cases[:2]] == [["Not zero."], []]
    assert grade(course, "print(10)").cases[0].hints == []


def test_stored_answers_are_flagged_but_not_punished(course):
    flagged = grade(course, "table = [1965]\nprint(input())")
    assert flagged.status == "passed"
    assert "1965" in flagged.flags[0]
    assert grade(course, "print(input())  # 8 gives 1965").flags == []


def test_a_bonus_counts_in_the_score_only(tmp_path):
    course = make_course(tmp_path, SPEC + "bonus: true")
    [student] = grade_class(course, {"ada": {"echo.py": "print(input())"}}).students
    assert (student.score, student.max_score) == (5, 0)
