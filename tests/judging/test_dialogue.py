import pytest

from grader.course.model import Checker
from grader.running.observation import Pause
from tests.judging.by_hand import asks, case, judged, observed, reads

SUM = case(
    stdin="1\n2\n\n",
    stdout="Summan är 3",
    checker=Checker("sentence", sentences=("Summan är {}",)),
)
FIRST, SECOND = reads(0), reads(2)


def in_dialogue(*steps):
    return judged(SUM, observed(*steps), dialogue=True)


def verdict(expected, *steps, **facts):
    return judged(case(stdin="1\n2\n", stdout=expected), observed(*steps, **facts)).verdict


def test_all_before_the_last_value_is_dialogue():
    result = in_dialogue("7\n", FIRST, "Summan är 1\n", SECOND, "3\n")
    assert (result.verdict, result.output) == ("passed", "3\n")
    assert result.dialogue == "7\n1\nSumman är 1\n2\n"


def test_prompts_are_shown_with_what_was_typed():
    result = in_dialogue(asks("a (1-9): "), FIRST, asks("b: "), SECOND, "3\n")
    assert (result.verdict, result.dialogue) == ("passed", "a (1-9): 1\nb: 2\n")


def test_an_answer_before_the_last_value_does_not_count():
    assert in_dialogue(FIRST, "3\n", SECOND).verdict == "wrong_answer"


def test_a_program_that_reads_nothing_has_no_dialogue():
    result = in_dialogue("2\n3\n")
    assert (result.verdict, result.dialogue) == ("wrong_answer", "")


def test_colours_are_no_part_of_the_answer_to_a_dialogue():
    assert in_dialogue(FIRST, SECOND, "\x1b[2J\x1b[1;32m3\x1b[0m\n").output == "3\n"


def test_a_long_dialogue():
    assert in_dialogue(*["9\n", asks("x"), FIRST] * 3000, "3\n").verdict == "passed"


def test_without_dialogue_output_between_reads_is_judged():
    assert verdict("x= 1\nx= 2", "x= ", FIRST, "1\nx= ", SECOND, "2\n") == "passed"
    assert verdict("x= 1\nx= 2", "9\n", FIRST, SECOND, "x= 1\nx= 2\n") == "wrong_answer"


@pytest.mark.parametrize(
    "before, expected_verdict",
    [
        ("a: ", "passed"),
        ("How many?", "passed"),
        ("> ", "passed"),
        ("a =\t", "passed"),
        ("a ", "wrong_answer"),
        ("a:\n", "wrong_answer"),
    ],
)
def test_an_unfinished_question_before_a_read_is_a_prompt(before, expected_verdict):
    assert verdict("3", before, FIRST, "3\n") == expected_verdict


def test_a_question_is_a_prompt_only_if_a_read_or_a_pause_follows():
    assert verdict("3", FIRST, "3\nQuit?", Pause(1, 0)) == "passed"
    assert verdict("3", FIRST, "3\nQuit?") == "wrong_answer"


@pytest.mark.parametrize("expected", ["3", "a: b: 3", "a:\nb:\n3"])
def test_the_expected_text_may_hold_the_prompts(expected):
    assert verdict(expected, asks("a: "), FIRST, asks("b: "), SECOND, "3\n") == "passed"


def test_the_feedback_is_about_the_answer_without_prompts():
    result = judged(case(stdin="1\n", stdout="3"), observed("a: ", FIRST, "4\n"))
    assert (result.message, result.output) == ("Expected “3”, but got “4”.", "4\n")


def test_a_prompt_never_gives_the_answer():
    yes = case(stdin="1\n", stdout="Yes", checker=Checker("sentence", sentences=("Yes", "Never")))
    assert judged(yes, observed(asks("Type yes: "), FIRST, "hm\n")).verdict == "wrong_answer"


def test_prompts_are_guessed_only_where_reads_are_unknown_and_one_for_each_value():
    assert verdict("3", "a: b: 3\n", reads_unknown=True) == "passed"
    assert verdict("3", "a: b: c: 3\n", reads_unknown=True) == "wrong_answer"
    assert verdict("3", "a: b: 3\n") == "wrong_answer"


def test_a_verbatim_checker_gets_the_prompts():
    verbatim = case(stdin="1\n", stdout="3", checker=Checker("tokens", verbatim=True))
    result = judged(verbatim, observed(asks("a: "), FIRST, "3\n"))
    assert (result.verdict, result.output) == ("wrong_answer", "a: 3\n")
