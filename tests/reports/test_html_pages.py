"""The pages as files. test_html_browser.py opens them."""

import base64
import html
import re
import zlib

import pytest

from grader.reports.html import work
from grader.reports.html.pages import student_page, write_class_report
from grader.reports.redaction import for_student
from grader.results import Origin, Status, Verdict
from tests.reports.html_class import (
    attempt,
    class_of,
    exercise,
    missing,
    on_all,
    student,
    varied_class,
    wrong,
)
from tests.support import QUEENS, cli, write


def words(markup):
    markup = re.sub("<style>.*?</style>", "", markup, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def page_of(results, index=0):
    return student_page(for_student(results, results.students[index])).decode()


def views_in(file):
    found = re.findall(r'data-view="(.*?)".*?>(.*)</script>', file.read_text("utf-8"))
    return {name: zlib.decompress(base64.b64decode(data)).decode() for name, data in found}


@pytest.mark.parametrize("index", range(4))
def test_a_students_page_holds_nothing_hidden_even_after_the_teachers_report(tmp_path, index):
    results = varied_class()
    write_class_report(results, tmp_path / "report.html")
    page = page_of(results, index)
    others = [each.name for each in results.students if each is not results.students[index]]
    private = [
        "SECRET",
        "secret",
        "MODEL-ANSWER",
        "Names the pruning",
        "empty board",
        "Close to the",
        "stray",
    ]
    assert [text for text in [*private, *others, "<script"] if text in page] == []
    assert "#3 hidden" in words(page)


def test_the_page_explains_a_crash_and_a_slow_search():
    page = page_of(varied_class(), 3)
    for text in (
        "RecursionError Input 4",
        "queens.py, line 2, in go return go(n) … 990 more times",
        "Hint: The recursion never ends.",
        "Calls 5000 Depth 12 Repeated 80%",
        "ran without a sandbox",
        "Time limits × 1.5",
    ):
        assert text in words(page)
    assert re.findall(r'class="case" id="([^"]*)" open', page)[0] == "exercise/8.1/four"


def test_pictures_and_the_counterexample():
    board, graph = page_of(varied_class(), 2), page_of(varied_class(), 3)
    assert "A small input that fails too wrong answer Expected 1, got 0. Input 1" in words(board)
    assert (board.count('<rect class="bad"'), board.count('<path class="arrow"')) == (2, 1)
    strokes = re.findall(r'<path class="(\w+)"', graph)
    assert strokes == ["edge", "edge", "edge", "route", "misstep"]


def test_the_teachers_marks_show():
    text = words(page_of(varied_class(), 0))
    assert "Cases 3 Written part 1.5 Set by the teacher 3.5 Late penalty −0.5" in text
    assert "Well argued." in text
    assert "Handed in 2030-01-01 23:59 late 6 / 6 Grade: VG" in text


@pytest.mark.parametrize(
    "result",
    [
        attempt(
            on_all({"verdict": Verdict.GRADER_ERROR}),
            status=Status.GRADER_ERROR,
        ),
        attempt(
            on_all(wrong("9")),
            status=Status.NEEDS_REVIEW,
            doubt="Two files could be the program.",
        ),
    ],
)
def test_a_score_that_is_not_final_never_reads_as_zero(result):
    text = words(page_of(class_of([student("a", result)])))
    assert re.findall(r"(\S+) / 3", text) == ["…"] * 3
    assert "not final" in text


def test_hidden_cases_that_remain_are_mentioned():
    results = class_of([student("a", attempt())], [exercise(withheld_cases=7)])
    text = words(page_of(results))
    assert "3 of 3 cases passed · hidden cases remain" in text
    assert "3 / 3 not final" in text


def test_a_dropped_case_is_labelled_and_not_held_against_the_student():
    info = exercise()
    info.cases[0].dropped = True
    result = attempt({"four": wrong("9")}, status=Status.PASSED)
    text = words(page_of(class_of([student("a", result)], [info])))
    assert "2 of 2 cases passed" in text
    assert "four dropped wrong answer" in text
    assert "Only hidden cases fail" not in text


def test_a_failure_on_hidden_cases_alone_is_said_to_be_so():
    results = class_of([student("a", attempt({"secret": wrong("9")}))])
    assert "Only hidden cases fail" in page_of(results)


def test_rows_that_are_alike_keep_their_own_times():
    students = [student(name, attempt()) for name in "ab"]
    students[0].exercises[0].cases[0].time = 0.25
    students[1].exercises[0].cases[0].time = 0.5
    times = [re.findall(r"[\d.]+ s\b", words(page_of(class_of(students), i))) for i in (0, 1)]
    assert times == [["0.250 s"], ["0.500 s"]]


def test_rows_that_are_alike_keep_their_own_prompts():
    prompts = ["n: 4", "<b>Ange n:</b> 4"]
    students = [student("a", attempt({"four": wrong("3", dialogue=text)})) for text in prompts]
    for index, prompt in enumerate(prompts):
        assert f"not judged {prompt} Expected" in words(page_of(class_of(students), index))


def test_an_input_is_stated_once_for_the_whole_class(tmp_path):
    write_class_report(varied_class(), tmp_path / "report.html")
    views = views_in(tmp_path / "report.html")
    assert [name for name, markup in views.items() if "SECRET-IN" in markup] == ["parts"]


def test_a_regrade_renders_only_what_changed_or_was_damaged(tmp_path, monkeypatch):
    results, file, rendered = varied_class(), tmp_path / "report.html", []
    write_class_report(results, file)
    file.write_bytes(re.sub(rb'(/Dag" data-key="\w+">.{40})....', rb"\1AAAA", file.read_bytes()))
    results.students[2].notes = ["Now different."]
    render = work.WorkView.of
    monkeypatch.setattr(
        work.WorkView, "of", lambda self, s: rendered.append(s.id) or render(self, s)
    )
    write_class_report(results, file)
    assert rendered == ["Cilla", "Dag"]
    write_class_report(results, tmp_path / "fresh.html")
    assert views_in(file) == views_in(tmp_path / "fresh.html")

    rendered.clear()
    results.exercises[0].cases[0].dropped = True
    write_class_report(results, file)
    assert len(rendered) == 4


def test_a_student_who_handed_in_nothing_is_no_zero_in_the_figures(tmp_path):
    students = [student("a", attempt()), student("b", missing(), origin=Origin(absent=True))]
    write_class_report(class_of(students), tmp_path / "report.html")
    text = words((tmp_path / "report.html").read_text("utf-8"))
    assert "Students 2 Median 3 Handed in nothing 1" in text
    assert "a ✓ 3 3 b – –" in text


def test_a_class_of_nobody(tmp_path):
    write_class_report(class_of([]), tmp_path / "report.html")
    assert "Nothing waits for you." in views_in(tmp_path / "report.html")["review"]


@pytest.mark.slow
def test_from_real_programs_to_both_pages(tmp_path):
    programs = {
        "nul": r"print('2\0')",
        "markup": r"import sys; sys.stdout.buffer.write(b'<b>2</b>\xff\x1b[31m')",
        "warns": "import sys; print(2); print('careful', file=sys.stderr)",
        "syntax": "print(2",
        "[HT] Grupp Å (2)": r"print('x\n' * 3000, end='')",
    }
    spec = QUEENS + '  - {name: long, stdin: "5\\n", stdout: "' + "x\\n" * 2000 + 'needle"}\n'
    files = {f"class/{name}/queens.py": source for name, source in programs.items()}
    write(tmp_path, {"exercises/queens/exercise.yaml": spec, **files})
    assert cli("grade", "class", "-j1", cwd=tmp_path).returncode == 0
    views = views_in(tmp_path / "report" / "report.html")
    assert "Actual 2 ‹\\0›" in words(views["student/nul"])
    assert "Actual <b>2</b>ÿ ‹U+001B› [31m" in words(views["student/markup"])
    assert "costs no marks careful" in words(views["student/warns"])
    assert "queens.py, line 1" in words(views["student/syntax"])
    assert views["student/syntax"].count('class="case"') == 2
    assert "<mark>needle</mark>" in views["student/%5BHT%5D%20Grupp%20%C3%85%20%282%29"]

    assert cli("check", "class/nul/queens.py", "--html", cwd=tmp_path).returncode == 1
    assert "Your answer 2 ‹\\0›" in words((tmp_path / "feedback.html").read_text("utf-8"))
