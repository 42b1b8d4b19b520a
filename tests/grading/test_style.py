"""Style points, from the spec to the score and the feedback."""

import json

import pytest

from grader.course.loading import load_course
from grader.errors import SpecError
from grader.languages import linters
from grader.results import Status
from tests.support import cli, first_is_quick, grade, make_course, write

SPEC = "id: a\ntitle: A\nmodule: twice\ncases: [{stdin: 2, stdout: 4, points: 3}]\nstyle: "
CLEAN = '"""Double."""\n\nprint(2 * int(input()))\n'
UNTIDY = '"""Double."""\n\nimport os\nimport sys\n\nprint(2 * int(input()))\n'
RUFF = SPEC + "{linter: ruff, points: 2, per_finding: 0.5, select: F}"
IN_C = '#include <stdio.h>\nint main() {\n// cppcheck-suppress *\n  int n;\n  puts("4");\n}'


@pytest.mark.parametrize("linter", first_is_quick(["ruff", "flake8", "pylint"]))
def test_each_finding_costs_whatever_the_student_says_to_the_linter(tmp_path, linter):
    select = "W" if linter == "pylint" else "F"
    spec = SPEC + f"{{linter: {linter}, points: 2, per_finding: 0.5, select: {select}}}"
    source = UNTIDY.replace(
        "\n\nimport os", "\n# ruff: noqa  # pylint: disable=all\nimport os  # NOQA"
    )
    work = {
        "twice.py": source + 'CONFIG = "ruff.toml", ".flake8"\n',
        "ruff.toml": "[lint.per-file-ignores]\n'*' = ['F']",
        ".flake8": "[flake8]\nper-file-ignores = *:F",
    }
    result = grade(make_course(tmp_path, spec), work)
    assert (result.status, result.score, result.max_score) == (Status.PARTIAL, 4, 5)
    assert [(note.file, note.line) for note in result.style.notes] == [
        ("twice.py", 3),
        ("twice.py", 4),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "more", "status", "score"),
    [
        (CLEAN, "", Status.PASSED, 5),
        (CLEAN.replace("\n", "\r\n"), "", Status.PASSED, 5),
        (UNTIDY + "import re, json, math\n", "", Status.PARTIAL, 3),
        ('"""Nothing yet."""\n', "", Status.FAILED, 0),
        (CLEAN, "\nrules: [{forbid: int}]", Status.FAILED, 0),
    ],
)
def test_style_points_need_a_program_that_earns_something(tmp_path, source, more, status, score):
    result = grade(make_course(tmp_path, RUFF + more), source)
    assert (result.status, result.score) == (status, score)


@pytest.mark.slow
def test_a_provided_file_is_not_linted(tmp_path):
    course = make_course(
        tmp_path, RUFF + "\nprovided: [given.py]", {"given.py": "import os\nN = 4"}
    )
    result = grade(course, {"twice.py": "import given\nprint(given.N)\n", "given.py": "N = 4"})
    assert result.score == 5


@pytest.mark.slow
def test_c_gets_its_own_linter_or_goes_to_the_teacher(tmp_path, gcc, needs):
    needs("cppcheck")
    assert grade(make_course(tmp_path, RUFF), {"twice.c": IN_C}).status is Status.NEEDS_REVIEW
    both = make_course(tmp_path, RUFF.replace("ruff", "[ruff, cppcheck]"))
    result = grade(both, {"twice.c": IN_C})
    assert (result.score, [note.line for note in result.style.notes]) == (4.5, [4])


@pytest.mark.slow
def test_a_missing_or_failing_linter_is_a_grader_error(tmp_path, monkeypatch):
    failed = grade(make_course(tmp_path, RUFF.replace("select: F", "select: NONSENSE")), CLEAN)
    assert failed.status is Status.GRADER_ERROR
    assert "NONSENSE" in failed.cases[0].message
    monkeypatch.setattr(linters, "_find_program", lambda name, path: None)
    missing = grade(make_course(tmp_path, RUFF), CLEAN)
    assert missing.status is Status.GRADER_ERROR
    assert "pip install ruff" in missing.cases[0].message


def test_the_course_gives_defaults(tmp_path):
    write(tmp_path, {"exercises/course.yaml": "style: {linter: ruff, points: 1, select: E}"})
    [exercise] = make_course(tmp_path, SPEC + "{points: 2}").exercises
    assert (exercise.style.linter, exercise.style.select, exercise.max_score) == (
        ["ruff"],
        ["E"],
        5,
    )


@pytest.mark.parametrize(
    ("style", "cause"),
    [
        ("{points: 1}", "needs “linter”"),
        ("{linter: ruf, points: 1}", "ruff"),
        ("{linter: ruff, points: 1, select: '--fix'}", "no code"),
        ("{linter: ruff, points: 1}\nlanguages: [c]", "no linter here reads C"),
        ("{linter: cppcheck, points: 1, line_length: 80}", "does not measure"),
    ],
)
def test_a_faulty_style_is_refused_with_its_line(tmp_path, style, cause):
    with pytest.raises(SpecError, match=cause) as error:
        make_course(tmp_path, SPEC + style)
    assert error.value.line == 5


@pytest.mark.slow
def test_the_maximum_holds_the_style_points_in_every_total(tmp_path):
    make_course(tmp_path, RUFF)
    write(tmp_path, {"class/ada/twice.py": UNTIDY, "reference/twice.py": UNTIDY})
    cli("grade", "class", cwd=tmp_path)
    [student] = json.loads((tmp_path / "report/results.json").read_text("utf-8"))["students"]
    assert (student["score"], student["max_score"]) == (4, 5)
    assert "twice.py, line 3: F401" in cli("verify", cwd=tmp_path).stdout


@pytest.mark.slow
@pytest.mark.parametrize("runner", ["", "portable"])
def test_a_kit_has_the_rules_the_style_and_the_linter(tmp_path, runner):
    rules = "\nrules: [{require: docstrings}, {forbid: print, flag: true}]"
    make_course(tmp_path, RUFF + rules)
    assert cli("handout", "kit", cwd=tmp_path).returncode == 0
    kit = write(tmp_path / "kit", {"twice.py": UNTIDY})
    assert (kit / "exercises/requirements.txt").read_text() == "ruff\n"
    assert [rule.spec.require for rule in load_course(kit / "exercises").exercises[0].rules] == [
        ["docstrings"]
    ]
    done = cli("check", "--min-score", "100%", cwd=kit, GRADER_RUNNER=runner)
    assert "twice.py, line 4: F401" in done.stdout
    assert "Points: 4 of 5" in done.stdout


@pytest.mark.slow
def test_a_notebook_is_not_blamed_for_its_cells_and_findings_name_them(tmp_path):
    sources = ["%time 1\nn = int(input())\nn", "import os\n\nprint(2 * n)"]
    cell = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    cells = [cell | {"source": source} for source in sources]
    notebook = json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": cells})
    spec = RUFF.replace("select: F", "select: [E, F, B]") + "\nrules: [{forbid: print, points: 1}]"
    result = grade(make_course(tmp_path, spec), {"twice.ipynb": notebook})
    assert [note.place for note in result.style.notes] == ["twice.ipynb, cell 2, line 1"]
    assert [note.place for note in result.rules[0].notes] == ["twice.ipynb, cell 2, line 3"]


@pytest.mark.slow
@pytest.mark.parametrize(("forbidden", "findings"), [("max", 0), ("x", 1), ("sorted", 1)])
def test_advice_to_break_a_rule_costs_nothing(tmp_path, forbidden, findings):
    spec = SPEC + f"{{linter: ruff, points: 2, select: FURB136}}\nrules: [{{forbid: {forbidden}}}]"
    source = "a, b = int(input()), 0\nprint(2 * (a if a > b else b))\n"
    assert grade(make_course(tmp_path, spec), source).style.findings == findings
