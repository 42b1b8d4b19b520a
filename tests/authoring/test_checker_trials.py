import pytest
from msgspec import structs

from grader.authoring.checker_trials import try_checkers
from grader.course.model import Checker
from grader.judging.answers import blank_attempt
from tests.judging.by_hand import case, exercise


def tried(checker, public, hidden=(), **keys):
    """Try the checker on cases whose reference prints just what they expect."""
    cases = [
        case(checker=Checker(checker), stdout=text, hidden=text in hidden)
        for text in (*public, *hidden)
    ]
    right = [(one, structs.replace(blank_attempt(one), output=one.stdout)) for one in cases]
    return try_checkers(exercise(**keys), right)


@pytest.mark.parametrize("checker", ["contains", "pattern"])
def test_a_search_must_not_pass_an_output_that_says_everything(checker):
    is_sound, detail = tried(checker, ["even", "odd"])
    assert not is_sound
    assert "prints every public answer passes" in detail
    assert not tried(checker, ["not prime"], hidden=["prime"])[0]
    assert tried(checker, ["5", "6"], hidden=["47"])[0]
    assert tried(checker, ["Hello"]) == (True, "rejects empty answers")


def test_an_empty_answer_must_earn_no_share():
    source = (
        "from grader.toolkit import Wrong\ndef check(attempt):\n    raise Wrong('No.', share=0.5)"
    )
    found = tried("generous.py", ["5"], code={"generous.py": source})
    assert found == (False, "case 1 gives points for an empty answer")


def test_no_trial_is_claimed_where_none_was_made():
    only_status = case(exit_status=1)
    found = try_checkers(exercise(), [(only_status, blank_attempt(only_status))])
    assert found == (True, "there is no printed or returned answer to break")
