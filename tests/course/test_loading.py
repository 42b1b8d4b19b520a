import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grader.course.loading import BOOK, find_course, load_course
from grader.course.model import Case, Checker
from grader.course.spec import ExerciseSpec
from grader.course.writing import case_spec, to_yaml
from grader.errors import InputError, SpecError
from grader.languages.registry import LANGUAGES
from grader.limits import Limits
from tests.support import QUEENS, make_course, write

SMALLEST = """\
id: 8.10                # text as typed
title: Islands
module: islands
limits: {time: 2, memory: 256}
cases:
  - name: small
    stdin: "oar1.dat\\n"
    files: {oar1.dat: "1 3\\nxox\\n"}
    stdout: 2
  - call: count(4)
    returns: "[(1, 2)]"
    hidden: true
"""
HEAD = "id: a\ntitle: A\nmodule: a\n"
reuses_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def test_the_smallest_spec(tmp_path):
    [exercise] = make_course(tmp_path, SMALLEST).exercises
    small, call = exercise.cases
    assert (exercise.id, exercise.max_score) == ("8.10", 2)
    assert (small.name, small.files, small.stdout) == ("small", {"oar1.dat": "1 3\nxox\n"}, "2")
    assert (call.name, call.returns, call.hidden) == ("2", "[(1, 2)]", True)


@pytest.mark.parametrize(
    "saved",
    [
        SMALLEST.encode("utf-8-sig"),
        SMALLEST.replace("\n", "\r\n"),
        f"---\n{SMALLEST}...\n",
        SMALLEST.replace("true", "Yes").replace("time: 2", 'time: "2,0"'),
    ],
    ids=["BOM", "CRLF", "markers", "words"],
)
def test_as_people_save_it(tmp_path, saved):
    clean = make_course(tmp_path, SMALLEST).exercises
    assert make_course(tmp_path, saved).exercises == clean


FAULTS = [
    ("cases:\n  - input: 1", 5, "“input”; did you mean “stdin”?"),
    ("cases:\n  - output: 1", 5, "“output”; did you mean “stdout”?"),
    ("cases:\n  - expected: 1", 5, "“expected”; did you mean “stdout”?"),
    ("tests:\n  - stdout: 1", 4, "“tests”; did you mean “cases”?"),
    ("cases:\n  - exit_code: 1", 5, "“exit_code”; did you mean “exit_status”?"),
    ("cases:\n  - steps: [{input: 1}]", 5, "“input”; did you mean “type”?"),
    ("cases:\n  - reject: no", 5, "it belongs in a step"),
    ("cases:\n  - description: x", 5, "“description”; choose from: "),
    ("forbid: sorted", 4, "it belongs in a rule"),
    ("rules: [{required: recursion}]", 4, "“required”; did you mean “require”?"),
    ("hidden: true", 4, "it belongs in a case or in a group"),
    ("time: 2", 4, "it belongs under “limits”"),
    ("cases:\n  - stdout: BMI: 5", 5, "a colon, a comma or brackets in quotes"),
    ("cases:\n  - {call: f([1]), returns: 3}", 5, "brackets in quotes"),
    ("cases:\n  - {call: f(1, 2), returns: 3}", 5, "has a comma in quotes"),
    ("cases:\n  - stdin:\u00a01\n    stdout: 2", 5, "no-break space"),
    ("cases:\n  - stdin: 1\n    stdout:\u00a02\n\n  - stdout: 1", 6, "U+00A0"),
    ("case:\n  - stdout: 1", 4, "unknown key “case”; did you mean “cases”?"),
    ("cases:\n  - Stdout: 1", 5, "did you mean “stdout”?"),
    ("cases:\n  - stdout: 1\n    stdout: 2", 6, "repeated; it first stands on line 5"),
    ("cases:\n  - stdin: 1", 5, "expects nothing"),
    ("cases:\n  stdout: 1", 4, "expected a list"),
    ("cases:\n\t- stdout: 1", 5, "indent with spaces"),
    ("cases:\n  - stdout: 1\n      2", 5, "write | after the colon"),
    ("cases:\n  - stdout: !important 1", 5, "put the text in quotes"),
    ("cases:\n  - stdout: {4: 2}", 5, "put it in quotes"),
    ("cases:\n  - stdout: {file: gone.txt}", 5, "no file “gone.txt”"),
    ("cases:\n  - stdout: 1\n    files: {../x: y}", 6, "plain name"),
    ("cases:\n  - {stdout: 1, name: x}\n  - {stdout: 1, name: x}", 6, "two cases are named"),
    ("cases:\n  - {stdout: 1, hidden: maybe}", 5, "expected true or false"),
    ("cases:\n  - stdout: 1\n    points: 1,000", 6, "ambiguous"),
    ("cases:\n  - call: f(\n    returns: 1", 5, "not valid Python"),
    ("cases:\n  - call: f()\n    returns: hello", 6, "not a Python literal"),
    ("cases:\n  - returns: 1", 5, "needs a “call”"),
    ("limits: {time: 2 s}", 4, "expected a number"),
    ("limits:\n  time: -1", 5, "time: Expected a number > 0"),
    ("checker: token\ncases: [{stdout: 1}]", 4, "did you mean “tokens”?"),
    ("checker: mine.py\ncases: [{stdout: 1}]", 4, "no file “mine.py”"),
    ("sentences: ['{} st']\ncases: [{stdout: many}]", 5, "must state one answer"),
    ("groups:\n  - {name: a, requires: b, cases: [{stdout: 1}]}", 5, "“b” is not known"),
    ("groups:\n  - {name: a, generate: [1]}", 5, "grader generate"),
    ("groups:\n  - {cases: []}", 5, "missing key `name`"),
    ("", 1, "no cases"),
    ("cases: " + "[" * 150 + "]" * 150, 4, "nested too deeply"),
    ("cases: " + "[" * 100_000, 4, "nest"),
    (
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
        22,
        "too large",
    ),
]


@pytest.mark.parametrize("body, line, cause", FAULTS, ids=[cause for *_, cause in FAULTS])
def test_a_fault_has_file_line_and_cause(tmp_path, body, line, cause):
    with pytest.raises(SpecError) as caught:
        make_course(tmp_path, HEAD + body)
    assert cause in caught.value.cause
    assert (caught.value.file.name, caught.value.line) == ("exercise.yaml", line)


@pytest.mark.parametrize("ending", [e for language in LANGUAGES.values() for e in language.endings])
def test_a_module_with_the_ending_of_any_language_is_refused(tmp_path, ending):
    with pytest.raises(SpecError, match="without its ending") as caught:
        make_course(tmp_path, SMALLEST.replace("module: islands", f"module: islands{ending}"))
    assert caught.value.line == 3


@pytest.mark.parametrize("module", ["lab2.7", "c"])
def test_a_module_may_have_a_dot_or_the_name_of_an_ending(tmp_path, module):
    course = make_course(tmp_path, SMALLEST.replace("module: islands", f"module: {module}"))
    assert course.exercises[0].module == module


def test_brackets_after_other_letters_are_kept_as_typed(tmp_path):
    course = make_course(tmp_path, HEAD + "cases:\n  - {name: åäö 🙂, stdout: [1,  2]}")
    assert next(course.exercises[0].cases).stdout == "[1,  2]"


def test_cases_kept_as_files(tmp_path):
    files = {"t/10.in": "c", "t/10.ans": "d", "t/2.in": "a", "t/2.OUT": "b", "t/2.files/m.dat": "x"}
    cases = make_course(tmp_path, HEAD + "cases_from: t", files).exercises[0].cases
    assert [(c.name, c.stdin, c.stdout, c.files) for c in cases] == [
        ("t/2", "a", "b", {"m.dat": "x"}),
        ("t/10", "c", "d", {}),
    ]


def test_limits_are_inherited(tmp_path):
    write(tmp_path, {"exercises/course.yaml": "limits: {memory: 100, time: 9}"})
    body = "limits: {time: 3}\ngroups: [{name: g, limits: {processes: 2}, cases: [{stdout: 1}]}]"
    [case] = make_course(tmp_path, HEAD + body).exercises[0].cases
    assert case.limits == Limits(time=3, wall=7, memory=100, processes=2)


def test_exercises_are_in_natural_order(tmp_path):
    specs = {f"{n}/exercise.yaml": QUEENS.replace("id: queens", f"id: 8.{n}") for n in (1, 2, 10)}
    write(tmp_path, specs)
    assert [e.id for e in load_course(tmp_path).exercises] == ["8.1", "8.2", "8.10"]
    assert [e.id for e in load_course(tmp_path, ["8.10"]).exercises] == ["8.10"]
    with pytest.raises(InputError, match=r"no exercise “8\.3”"):
        load_course(tmp_path, ["8.3"])


def test_a_misnamed_spec_is_not_passed_over(tmp_path):
    with pytest.raises(SpecError, match="rename"):
        load_course(write(tmp_path, {"a/exercise.yaml": QUEENS, "b/exercise.yml": QUEENS}))


def test_the_course_around_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_course() == BOOK
    write(tmp_path, {"exercises/a/exercise.yaml": QUEENS, "class/eve/course.yaml": ""})
    monkeypatch.chdir(tmp_path / "class/eve")
    assert find_course(avoiding=[tmp_path / "class"]) == tmp_path / "exercises"


PIECES = [
    *SMALLEST.split(),
    *"\n\t:-[]{}&*!|>'\"#,?å\0",
    "\n  ",
    "groups:",
    "<<:",
    "1e999",
    "\n---\n",
]


@pytest.mark.slow
@settings(reuses_folder, max_examples=300)
@given(
    st.lists(
        st.tuples(st.integers(0, len(SMALLEST)), st.integers(0, 12), st.sampled_from(PIECES)),
        max_size=3,
    )
)
def test_any_spec_loads_or_gives_a_spec_error(tmp_path, edits):
    text = SMALLEST
    for at, cut, piece in edits:
        text = text[:at] + piece + text[at + cut :]
    try:
        assert list(make_course(tmp_path, text).exercises[0].cases)
    except SpecError as error:
        assert 1 <= error.line <= text.count("\n") + 2


@reuses_folder
@given(st.text(st.sampled_from(" \t\n\r#:-'\"\\{}[]&*!|~0aå\x85\u2028\ufeff\0🙂")))
def test_a_written_case_loads_as_it_was(tmp_path, text):
    case = Case(name="a", limits=Limits(), checker=Checker(), stdin=text, stdout=text)
    spec = ExerciseSpec(id="8.10", title="T", module="m", cases=[case_spec(case)])
    assert list(make_course(tmp_path, to_yaml(spec)).exercises[0].cases) == [case]


@pytest.mark.parametrize("stray", ["y.in.txt", "y.txt", "more/y.in", "y.files/m.dat"])
def test_a_stray_among_the_cases_is_named(tmp_path, stray):
    spec = HEAD + "cases_from: t\ncases: [{stdout: {file: t/own.txt}}]"
    files = dict.fromkeys(["t/x.in", "t/x.out", "t/README.md", "t/.keep", "t/own.txt"], "1")
    assert len(list(make_course(tmp_path, spec, files).exercises[0].cases)) == 2
    with pytest.raises(SpecError, match="no part of a case") as caught:
        make_course(tmp_path, spec, {f"t/{stray}": "1"})
    assert caught.value.file.name == stray.partition("/")[0]
