import pytest

from grader.course.expected.patterns import pattern_for
from grader.course.model import Checker
from grader.errors import SpecError
from grader.judging.comparing import searching
from tests.judging.by_hand import case, judged, observed
from tests.support import make_course

CONTAINS, PATTERN = Checker("contains"), Checker("pattern")
NEAR = Checker("contains", 0.01)


def result_of(checker, output, expected):
    return judged(case(checker=checker, stdout=expected), observed(output))


@pytest.mark.parametrize(
    "checker, output, expected",
    [
        (CONTAINS, "Sum: 5, product: 6.", "5\n\n6\n"),
        (CONTAINS, "It is  too\thigh!", "too high"),
        (CONTAINS, "5.0 kr", "5"),
        (CONTAINS, "Fare: 129.00 kr, tip 3.50kr", "129 kr, tip 3.5 kr"),
        (CONTAINS, "a.b*", "a.b*"),
        (Checker("contains", ignore_case=True), "RÄTT", "rätt"),
        (NEAR, "9 gives area 3.14159.", "area 3.14"),
        (NEAR, "1 2.001 -3.004", "2 -3"),
        (NEAR, "x = -0.001", "0"),
        (NEAR, "36.666kr", "36.67 kr"),
        (PATTERN, "Total: 15 kr", r"Total:? \d+"),
        (PATTERN, "a\nend  \nb", "^end$\nb"),
        (PATTERN, "a \nb", r"a \nb"),
        (PATTERN, "aa", r"(a)\1"),
        (PATTERN, "YES", "(?i)yes|no"),
        (PATTERN, "ab", "(?x) a b  # both"),
        (PATTERN, "f(1) = [2]\n$3.", pattern_for("f(1) = [2]\n$3.")),
    ],
)
def test_the_expected_text_is_found(checker, output, expected):
    assert result_of(checker, output, expected).verdict == "passed"


@pytest.mark.parametrize("checker", [CONTAINS, NEAR, PATTERN])
@pytest.mark.parametrize(
    "output, expected",
    [(text, "5") for text in ("15", "51", "-5", "5.2", "0.5", "5,000", "5.02")]
    + [("incorrect", "correct"), ("correctly", "correct"), ("ärätt", "rätt"), ("5", "5\n5")]
    + [("1290 kr", "129 kr"), ("129.5 kr", "129 kr"), ("1,20", "1,2"), ("12", "1 2")],
)
def test_part_of_a_word_or_number_is_not_found(checker, output, expected):
    assert result_of(checker, output, expected).verdict == "wrong_answer"


@pytest.mark.parametrize(
    "checker, output, expected, message, marked",
    [
        (CONTAINS, "7", "5", "The output should contain “5”.", ""),
        (CONTAINS, "6 and 5", "5\n6", "“6” should come after “5”.", "6"),
        (CONTAINS, "It is Odd", "odd", "Expected “odd”, but got “Odd”. Letter case", "Odd"),
        (PATTERN, r"\d+", r"\d+", r"Nothing in the output matches the pattern “\d+”.", ""),
        (PATTERN, "yesterday", "yes|no", "Nothing in the output matches", ""),
    ],
)
def test_the_fault_is_explained(checker, output, expected, message, marked):
    result = result_of(checker, output, expected)
    assert result.message.startswith(message)
    assert result.difference.actual.marked == marked


def test_a_search_that_would_never_end_is_the_teachers_fault(monkeypatch):
    monkeypatch.setattr(searching, "SEARCH_SECONDS", 0.01)
    result = result_of(PATTERN, "a" * 200 + "!", "^(a|aa)+$")
    assert result.verdict == "grader_error"
    assert "too slow" in result.message


@pytest.mark.parametrize(
    "keys, cause",
    [
        ("checker: pattern, stdout: 'a(b'", "not a regular expression"),
        ("checker: pattern, stdout: 'a)(b'", "not a regular expression"),
        ("checker: pattern, output_files: {f: '['}", "not a regular expression"),
        ("checker: pattern, stdout: 'a{1000000000}'", "repeats more than"),
        ("checker: pattern, stdout: '((a{99}){99}){99}'", "repeats more than"),
        ("checker: pattern, stderr: '('", "not a regular expression"),
        ("checker: pattern, stdout: '.*'", "matches an empty text"),
        ("checker: pattern, stdout: a, tolerance: 1", "no use for"),
        ("checker: contains, stdout: ' '", "every output contains an empty text"),
    ],
)
def test_a_useless_search_is_an_error_in_the_spec(tmp_path, keys, cause):
    with pytest.raises(SpecError, match=f"exercise.yaml:5: .*{cause}"):
        make_course(tmp_path, f"id: a\ntitle: A\nmodule: a\ncases:\n  - {{{keys}}}\n")
