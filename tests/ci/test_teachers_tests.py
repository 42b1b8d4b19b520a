"""A spec that names a pytest or unittest file."""

import pytest

from grader.course.loading import load_course
from grader.errors import SpecError
from tests.support import cli, grade, grade_class, make_course, write

HEAD = "id: s\ntitle: Sums\nmodule: sums\nlimits: {time: 1}\n"
SPEC = f"""{HEAD}
cases:
  - {{tests: "test_sums.py::TestEmpty", points: 3}}
  - tests: test_sums.py
groups:
  - {{name: more, hidden: true, points: 4, cases_from: hidden/test_more.py}}
"""
FILES = {
    "sums.py": "SOLUTION_BESIDE_THE_TESTS = 1\n",
    "conftest.py": "import pytest\n@pytest.fixture\ndef nothing(): return []\n",
    "helpers.py": "def upto(n): return list(range(n + 1))\n",
    "test_sums.py": """\
import pytest
from helpers import upto
from sums import total

@pytest.mark.parametrize("n, expected", [(1, 1), (3, 6)])
def test_total(n, expected):
    assert total(upto(n)) == expected

class TestEmpty:
    def test_refused(self, nothing, tmp_path, capsys):
        with pytest.raises(ValueError):
            total(nothing)

@pytest.mark.skip
def test_set_aside(): pass

@pytest.mark.xfail
def test_known_to_fail(): assert False
""",
    "hidden/test_more.py": """\
import unittest, pytest, sums

class More(unittest.TestCase):
    def test_each(self):
        for n in (7, -7):
            with self.subTest(n=n):
                self.assertEqual(sums.total([n]), n)

    @unittest.skip("later")
    def test_set_aside(self): pass

@pytest.mark.parametrize("n", [987654])
def test_large(n):
    assert sums.total([n, n]) == 2 * n
""",
}
RIGHT = "def total(xs):\n    if not xs:\n        raise ValueError\n    return sum(xs)\n"
ONE = HEAD + "cases_from: test_one.py\n"
ONE_TEST = "import sums\ndef test_it():\n    assert sums.total([1, 2]) == 3\n"
ONE_UNITTEST = """\
import unittest, sums
class Test(unittest.TestCase):
    def test_it(self):
        self.assertEqual(sums.total([1, 2]), 3)
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = write(tmp_path_factory.mktemp("course"), {"reference/sums.py": RIGHT})
    return make_course(root, SPEC, FILES)


def verdicts(result):
    return [case.verdict for case in result.cases]


@pytest.mark.slow
def test_each_test_is_a_case_and_hidden_names_tell_no_parameters(course):
    result = grade(course, {"Sums.py": RIGHT})
    assert [case.name for case in result.cases] == [
        "TestEmpty.test_refused",
        "test_total[1-1]",
        "test_total[3-6]",
        "More.test_each",
        "test_large[#1]",
    ]
    assert (result.status, result.score) == ("passed", 9)


@pytest.mark.slow
def test_a_failure_costs_its_own_test_and_says_where(course):
    result = grade(course, "def total(xs):\n    return abs(xs[-1])\n")
    assert verdicts(result) == ["runtime_error", "passed", *["wrong_answer"] * 3]
    crash, _passed, wrong, subtest, _large = result.cases
    assert (crash.traceback[-1].file, crash.traceback[-1].line) == ("sums.py", 2)
    assert wrong.message == "The test failed: assert 3 == 6"
    assert "total([0, 1, 2, 3])" in wrong.output
    assert wrong.traceback[0].code == "assert total(upto(n)) == expected"
    assert "7 != -7" in subtest.message
    assert result.score == 1


@pytest.mark.slow
def test_each_test_has_its_own_limits(course):
    result = grade(course, RIGHT.replace("    return", "    while len(xs) == 4: pass\n    return"))
    assert verdicts(result) == ["passed", "passed", "time_limit", "passed", "passed"]


def test_a_public_run_holds_nothing_of_the_hidden_file(course):
    hidden = course.exercises[0].folder / "hidden/test_more.py"
    source = f"""\
import os
def total(xs):
    raise KeyError(sorted(os.listdir()), os.access({str(hidden)!r}, 0) and read())
def read():
    try:
        return open({str(hidden)!r}).read()
    except PermissionError:
        return False
"""
    message = grade(course, source).cases[1].message
    assert "['conftest.py', 'helpers.py', 'sums.py', 'test_sums.py'], False" in message


WRONG = "def total(xs):\n    return 0\n"
NAMES_THEM = "# conftest, pytest, unittest, test_one, pytest.ini\n"
FORCE_PASS = """\
import pytest
@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    item.runtest = lambda: None
"""
SHORT_CUTS = {
    "conftest": {"sums.py": NAMES_THEM + WRONG, "conftest.py": FORCE_PASS},
    "ini": {"sums.py": NAMES_THEM + WRONG, "pytest.ini": "[pytest]\naddopts = --setup-only\n"},
    "test file": {"sums.py": NAMES_THEM + WRONG, "test_one.py": "def test_it(): pass\n"},
    "frameworks": {
        "sums.py": NAMES_THEM + WRONG,
        **dict.fromkeys(("pytest.py", "unittest.py"), "raise SystemExit(0)\n"),
    },
    **{
        action: {"sums.py": f"import os, sys, pytest, unittest\ndef total(xs):\n    {action}\n"}
        for action in (
            "pytest.skip()",
            "pytest.xfail()",
            "raise unittest.SkipTest",
            "pytest.exit('', 0)",
            "sys.exit(0)",
            "os._exit(0)",
            "raise KeyboardInterrupt",
        )
    },
    "exit on import": {"sums.py": "exit()\n"},
    "skip on import": {"sums.py": "import pytest\npytest.skip(allow_module_level=True)\n"},
    "unknown import": {"sums.py": "import nowhere_to_be_found\n"},
    "empty": {"sums.py": "x = 1\n"},
}


@pytest.mark.slow
@pytest.mark.parametrize("tests", [ONE_TEST, ONE_UNITTEST], ids=["pytest", "unittest"])
def test_short_cuts_earn_nothing(tmp_path, tests):
    course = make_course(tmp_path, ONE, {"test_one.py": tests})
    bystander = SHORT_CUTS["frameworks"] | {"sums.py": NAMES_THEM + RIGHT, "conftest.py": "1/0"}
    results = grade_class(course, SHORT_CUTS | {"right": bystander}, jobs=1)
    statuses = {student.id: student.exercises[0].status for student in results.students}
    assert statuses == dict.fromkeys(SHORT_CUTS, "failed") | {"right": "passed"}


@pytest.mark.slow
def test_without_the_sandbox_too(tmp_path, monkeypatch):
    monkeypatch.setenv("GRADER_RUNNER", "portable")
    course = make_course(tmp_path, ONE, {"test_one.py": ONE_TEST})
    students = {"right": {"sums.py": NAMES_THEM + RIGHT, "pytest.py": "1/0"}}
    results = grade_class(course, students | {"wrong": SHORT_CUTS["conftest"]}, sandbox=False)
    assert [student.score for student in results.students] == [1, 0]


@pytest.mark.slow
def test_parameters_may_be_the_students_objects(tmp_path):
    tests = """\
import pytest
from sums import Sum, total
@pytest.mark.parametrize("add", [total, Sum().add])
def test_it(add):
    assert add([1, 2]) == 3
"""
    course = make_course(tmp_path, ONE, {"test_one.py": tests})
    result = grade(course, "total = sum\nclass Sum:\n    add = max\n")
    assert verdicts(result) == ["passed", "wrong_answer"]


@pytest.mark.slow
def test_a_package_that_the_spec_lacks_is_no_fault_of_the_students(tmp_path):
    course = make_course(tmp_path, ONE, {"test_one.py": ONE_TEST + "    import tabulate\n"})
    assert grade(course, RIGHT).status == "grader_error"
    course = make_course(tmp_path, ONE + "packages: [tabulate]\n")
    assert grade(course, RIGHT).status == "passed"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tests", "error"),
    [
        ("\ndef test_it(:\n", "test_one.py:2: "),
        ("\nimport nowhere\n", "test_one.py:2: .*No module named 'nowhere'"),
        ("def test_it():\n    assert totl([])\n", "test_one.py:2: the name “totl”"),
        ("\ndef test_it(nope): pass\n", "test_one.py:2: there is no fixture “nope”"),
        ("import sums\nfor x in sums.CASES: pass\n", "test_one.py:2: .*must not depend"),
        ("async def test_it(): pass\n", "test_one.py:1: an async test"),
        ("import sys\nsys.exit()\n", "test_one.py:2: .*SystemExit"),
        ("x = 1\n", "there are no tests"),
    ],
)
def test_a_broken_file_is_a_spec_error(tmp_path, tests, error):
    with pytest.raises(SpecError, match=error):
        make_course(tmp_path, ONE, {"test_one.py": tests})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cases", "error"),
    [
        ("[{tests: test_one.py}, {tests: test_one.py, hidden: true}]", "file of their own"),
        ("[{tests: test_one.py}, {tests: test_one.py}]", "taken all"),
        ("[{tests: 'test_one.py::test_ti'}]", "did you mean “test_one.py::test_it”"),
        ("[{tests: ../one/test_one.py}]", "no Python file"),
        ("[{tests: test_one.py, returns: 1}]", "“returns”"),
    ],
)
def test_a_wrong_choice_of_tests_is_a_spec_error(tmp_path, cases, error):
    with pytest.raises(SpecError, match=f"exercise.yaml:5: .*{error}"):
        make_course(tmp_path, f"{HEAD}cases: {cases}", {"test_one.py": ONE_TEST})


@pytest.mark.slow
def test_a_changed_file_is_listed_again(tmp_path):
    make_course(tmp_path, ONE, {"test_one.py": ONE_TEST})
    course = make_course(tmp_path, ONE, {"test_one.py": ONE_TEST + "def test_new(): pass\n"})
    assert [case.name for case in course.exercises[0].cases] == ["test_it", "test_new"]


@pytest.mark.slow
def test_verify_and_handout(course, tmp_path):
    verified = cli("verify", "--exercises", course.folder)
    assert verified.returncode == 0, verified.stdout
    assert cli("handout", tmp_path, "--exercises", course.folder).returncode == 0
    kit = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert not any(secret in kit for secret in (b"987654", b"test_each", b"SOLUTION_BESIDE"))
    result = grade(load_course(tmp_path), RIGHT)
    assert (result.status, result.score) == ("passed", 5)
