from tests.support import grade, make_course

TESTS = """
import pathlib, pytest, stack

def test_helper():
    assert stack.ONE == 1

@pytest.fixture
def test_data():
    return 1

class TestOthers:
    @pytest.mark.parametrize("n", [1])
    def test_unrelated(self, n):
        assert n == 1, "not" "wanted"

def test_main(test_data):
    test_helper()
    text = pathlib.Path(__file__).read_text()
    assert "def test_" + "unrelated" not in text
    assert text.split("\\n")[15] == "def test_main(test_data):"
"""


def test_a_run_has_only_the_tests_that_it_needs_on_their_own_lines(tmp_path):
    spec = "{id: s, title: S, module: stack, cases_from: test_stack.py}"
    result = grade(make_course(tmp_path, spec, {"test_stack.py": TESTS}), "ONE = 1")
    assert [(case.verdict, case.message) for case in result.cases] == [("passed", "")] * 3
