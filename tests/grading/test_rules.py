"""Rules, from the spec to the score and the feedback."""

import json
import re
import subprocess
import sys

import pytest

from grader.errors import SpecError
from grader.grading.examining import inspection
from grader.reports.insights import summarise
from grader.results import Status
from tests.support import cli, first_is_quick, grade, grade_class, make_course, write

SPEC = """id: a
title: A
module: order
cases:
  - {call: "order([2, 1])", returns: "[1, 2]", points: 2}
  - {call: "order([])", returns: "[]", points: 2}
rules:
"""
FORBID = SPEC + "  - {forbid: [sorted, .sort, import heapq]}"
REQUIRE = SPEC + "  - {require: recursion}"
SHORTCUT = "def order(x):\n    return sorted(x)\n"
RECURSIVE = "def order(x):\n    return x and [x.pop(x.index(min(x)))] + order(x)\n"
LOOP = "def order(x):\n    return [x.pop(x.index(min(x))) for _ in x[:]]\n"
COUNTDOWN = "def r(n): return n and r(n - 1)\nN = r(2)"
PILE = "class Pile(list):\n    def sort(self): self.reverse()\n"
DOUBLE = "id: a\ntitle: A\nmodule: twice\ncases: [{stdin: 2, stdout: 4}]\n"
DOUBLE_IN_C = '#include <stdio.h>\nint main() {\n  for (;;) return !puts("4");\n}'


def noted_lines(result):
    return [note.line for outcome in result.rules for note in outcome.notes]


def test_a_broken_rule_fails_the_exercise_and_names_the_line(tmp_path):
    result = grade(make_course(tmp_path, FORBID), SHORTCUT)
    assert (result.status, result.score, result.is_right) == (Status.FAILED, 0, False)
    [note] = result.rules[0].notes
    assert (note.file, note.line, note.code) == ("order.py", 2, "return sorted(x)")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("points", "status", "score"),
    [(1.5, Status.PARTIAL, 2.5), (9, Status.FAILED, 0), (0, Status.PASSED, 4)],
)
def test_a_rule_with_points_costs_them_once(tmp_path, points, status, score):
    spec = SPEC + f"  - {{forbid: [sorted, list], points: {points}}}"
    result = grade(make_course(tmp_path, spec), "def order(x): return list(sorted(x))")
    assert (result.status, result.score) == (status, score)


@pytest.mark.parametrize(
    "body",
    first_is_quick(
        [
            "getattr(x, 'so' + 'rt')(); return x",
            "return eval('sor' + 'ted(x)')",
            "return next(map(__builtins__['sor' + 'ted'], [x]))",
            "return __import__('hea' + 'pq').nsmallest(9, x)",
            "exec('import heapq', globals()); return heapq.nsmallest(9, x)",
            "x.sort(); return x\n" + PILE,
            "return sorted(x)\nif len('') > 0:\n    def sorted(x): pass",
        ]
    ),
)
def test_a_run_shows_what_the_source_hides(tmp_path, body):
    result = grade(make_course(tmp_path, FORBID), f"def order(x):\n    {body}\n")
    assert (result.status, result.score, noted_lines(result)) == (Status.FAILED, 0, [2])


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        PILE + "def order(x):\n    x = Pile(x); x.sort(); return list(x)",
        "def sorted(x): return x[::-1]\ndef order(x): return sorted(x)",
        "import statistics\ndef order(x):\n    getattr(statistics, 'median')([1]); return x[::-1]",
    ],
)
def test_the_students_own_sort_and_a_librarys_break_no_rule(tmp_path, source):
    result = grade(make_course(tmp_path, FORBID), source)
    assert (result.status, result.score) == (Status.PASSED, 4)


@pytest.mark.slow
@pytest.mark.parametrize("more", ["def old(x): return sorted(x)", "assert sorted([]) == order([])"])
def test_a_forbidden_call_that_no_case_uses_goes_to_the_teacher(tmp_path, more):
    result = grade(make_course(tmp_path, FORBID), LOOP + more)
    assert (result.status, noted_lines(result)) == (Status.NEEDS_REVIEW, [3])


@pytest.mark.parametrize(
    ("source", "status"),
    [
        (RECURSIVE, Status.PASSED),
        *(
            pytest.param(*row, marks=pytest.mark.slow)
            for row in [
                ("order = lambda x: x and [x.pop()] + order(x)", Status.PASSED),
                (LOOP, Status.FAILED),
                (LOOP + "def unused(n): return unused(n)", Status.FAILED),
                ("def order(x, n=0): return order(x) if n else x[::-1]", Status.FAILED),
                # A demonstration is left out before a call, but a constant is computed.
                (LOOP + COUNTDOWN.replace("N =", "left ="), Status.FAILED),
                (LOOP + COUNTDOWN, Status.NEEDS_REVIEW),
                ("def order(x): return x[N:][::-1]\n" + COUNTDOWN, Status.NEEDS_REVIEW),
            ]
        ),
    ],
)
def test_required_recursion_must_really_happen(tmp_path, source, status):
    assert grade(make_course(tmp_path, REQUIRE), source).status is status


@pytest.mark.slow
def test_a_crash_before_the_recursion_costs_only_its_case(tmp_path):
    result = grade(make_course(tmp_path, REQUIRE), "def order(x): return x and [x[9]] + order(x)")
    assert result.score == 2


@pytest.mark.slow
def test_recursion_through_another_name_is_seen(tmp_path):
    course = make_course(tmp_path, SPEC + "  - {forbid: recursion}")
    source = "def order(x): return x and [x.pop()] + again(x)\nagain = order"
    assert noted_lines(grade(course, source)) == [1]


@pytest.mark.slow
def test_a_line_that_only_a_hidden_case_reaches_is_not_told(tmp_path):
    course = make_course(tmp_path, FORBID.replace('2]", points', '2]", hidden: true, points'))
    result = grade(course, "def order(x): return x and eval('sorted')(x)")
    assert (result.score, noted_lines(result)) == (0, [0])


@pytest.mark.slow
def test_provided_files_are_not_the_students(tmp_path):
    course = make_course(tmp_path, FORBID + "\nprovided: [given.py]", {"given.py": SHORTCUT})
    result = grade(course, {"order.py": "from given import order", "given.py": SHORTCUT})
    assert (result.status, result.score) == (Status.PASSED, 4)


@pytest.mark.slow
def test_a_flag_tells_only_the_teacher(tmp_path):
    result = grade(make_course(tmp_path, SPEC + "  - {forbid: sorted, flag: true}"), SHORTCUT)
    assert (result.status, result.score, result.rules) == (Status.PASSED, 4, [])
    assert "order.py, line 2" in result.flags[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "status", "score"),
    [
        ("{forbid: [loops, .sort, docstrings]}", Status.FAILED, 0),
        ("{forbid: [while, .sort, docstrings]}", Status.PASSED, 1),
        ("{require: docstrings}", Status.NEEDS_REVIEW, 1),
        ("{require: sorted}", Status.NEEDS_REVIEW, 1),
        ("{require: scanf, languages: c}", Status.FAILED, 0),
        ("{require: docstrings, languages: python}", Status.PASSED, 1),
    ],
)
def test_a_rule_that_c_cannot_keep_goes_to_the_teacher(tmp_path, gcc, rule, status, score):
    result = grade(make_course(tmp_path, f"{DOUBLE}rules: [{rule}]"), {"twice.c": DOUBLE_IN_C})
    assert (result.status, result.score) == (status, score)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("{forbid: loop}", "did you mean “loops”"),
        ("{require: recursive}", "did you mean “recursion”"),
        ("{forbid: if}", "cannot name “if”"),
        ("{forbid: 'x[::-1]'}", "cannot name"),
        ("{points: 1}", "either"),
        ("{forbid: a, require: b}", "either"),
        ("{forbid: a, flag: true, points: 1}", "costs no points"),
        ("{require: docstrings, languages: c}", "cannot be required in C"),
        ("{forbid: a, languages: cobol}", "“cobol” is not known"),
    ],
)
def test_a_faulty_rule_is_refused_with_its_line(tmp_path, rule, cause):
    with pytest.raises(SpecError, match=cause) as error:
        make_course(tmp_path, f"{DOUBLE}rules:\n  - {rule}")
    assert error.value.line == 6


@pytest.mark.slow
@pytest.mark.parametrize("runner", ["", "portable"])
def test_check_and_its_pipeline_outputs_name_the_line(tmp_path, runner):
    make_course(tmp_path, REQUIRE + "\n  - {forbid: sorted, text: Write <it> yourself.}")
    write(
        tmp_path, {"order.py": "def order(x):\n    return x and order(x[:0]) + eval('sorted')(x)"}
    )
    arguments = "check", "order.py", "--junit", "out.xml", "--html", "out.html"
    done = cli(*arguments, cwd=tmp_path, GITHUB_ACTIONS="true", GRADER_RUNNER=runner)
    assert done.returncode == 1
    assert "order.py, line 2: “sorted” is not allowed" in done.stdout
    assert "recursion" not in done.stdout
    assert "::error file=order.py,line=2" in done.stdout
    assert 'file="order.py" line="2"' in (tmp_path / "out.xml").read_text("utf-8")
    assert "Write &lt;it&gt; yourself." in (tmp_path / "out.html").read_text("utf-8")


@pytest.mark.slow
def test_verify_holds_every_solution_to_the_rules(tmp_path):
    make_course(tmp_path, FORBID)
    wrong = {
        "a.py": "# broken_rule: Cheats.\n" + SHORTCUT,
        "b.py": "# wrong_answer: Cheats.\n" + SHORTCUT,
    }
    write(tmp_path / "reference/wrong/order", wrong)
    write(tmp_path / "reference", {"order.py": LOOP})
    assert cli("verify", cwd=tmp_path).returncode == 0
    write(tmp_path / "reference", {"order.py": SHORTCUT})
    done = cli("verify", cwd=tmp_path)
    assert done.returncode == 1
    assert "broken rule, order.py, line 2" in done.stdout


@pytest.mark.slow
def test_a_rule_still_costs_its_points_after_a_case_is_dropped(tmp_path):
    make_course(tmp_path, SPEC + "  - {forbid: sorted, points: 0.5}")
    write(
        tmp_path,
        {
            "class/ada/order.py": SHORTCUT,
            "marks.csv": "student,exercise,case,worth\n,a,2,drop\n",
        },
    )
    done = cli("grade", "class", "--marks", "marks.csv", cwd=tmp_path)
    results = json.loads((tmp_path / "report/results.json").read_text("utf-8"))
    [result] = results["students"][0]["exercises"]
    assert (result["score"], result["max_score"], result["status"]) == (1.5, 2, "partial"), done


@pytest.mark.slow
def test_the_class_report_counts_the_programs_that_keep_each_rule(tmp_path):
    students = {"ada": {"order.py": SHORTCUT}, "bo": {"order.py": LOOP}, "cy": {"order.py": "("}}
    [summary] = summarise(grade_class(make_course(tmp_path, FORBID), students))
    assert [(rate.kept, rate.programs) for rate in summary.rules] == [(1, 2)]


@pytest.mark.slow
@pytest.mark.parametrize("limit", ["LARGEST_SOURCE", "_SURVEY_SECONDS"])
def test_a_source_that_cannot_be_surveyed_goes_to_the_teacher(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(inspection, limit, 0.001)
    result = grade(make_course(tmp_path, FORBID), SHORTCUT + "x = [1, 2]\n" * 5000)
    assert (result.status, result.score) == (Status.NEEDS_REVIEW, 4)


@pytest.mark.slow
def test_pytest_has_a_test_for_the_rules(tmp_path):
    make_course(tmp_path, FORBID)
    write(tmp_path, {"order.py": SHORTCUT, "exercises/course.yaml": ""})
    command = [sys.executable, "-m", "pytest", "--grader", "-p", "no:cacheprovider"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert "1 failed, 2 passed" in done.stdout
    assert "order.py, line 2" in done.stdout


@pytest.mark.slow
def test_a_teachers_pytest_file_leads_to_the_function_that_it_tests(tmp_path):
    test = "from order import order\ndef test_two(): assert order([2, 1]) == [1, 2]\n"
    spec = re.sub("(?s)cases:.*rules:", "cases: [{tests: test_it.py}]\nrules:", REQUIRE)
    course = make_course(tmp_path, spec, {"test_it.py": test})
    assert [grade(course, source).score for source in (RECURSIVE, LOOP)] == [1, 0]
