"""Conversations are judged on observations built by hand."""

import pytest

from grader.authoring.conversation_trials import try_conversations
from grader.course.model import Checker, Group
from grader.course.spec import StepSpec
from grader.course.steps import typed_input
from grader.judging.verdicts import Judge
from grader.languages.registry import LANGUAGES
from tests.judging.by_hand import asks, case, crash, exercise, judged, observed, reads

GAME = [("50", "Too high"), ("10", "Too low"), ("18", "Correct")]
BANK = [("1", None), ("100", "Deposited"), ("2", "Balance: 100")]


def conversation(script, *, reject=None, **keys):
    steps = [StepSpec(type=typed, expect=[e] if e else [], reject=reject) for typed, e in script]
    return case(steps=steps, stdin=typed_input(steps), **keys)


def talk(script, opening, *replies, ending=(), **keys):
    """Judge a program that shows `opening`, and then one reply after each line."""
    events, offset = [opening], 0
    for (typed, _), reply in zip(script, replies, strict=False):
        events += [reads(offset), reply]
        offset += len(typed.encode()) + 1
    return judged(conversation(script, **keys), observed(*events, **dict(ending)))


BOTH = "Guess (I say too high or too low): "
RIGHT = {
    "printed": ("Guess: ", "Too high\nGuess: ", "Too low\nGuess: ", "Correct!\n"),
    "in the prompt": (asks("? "), asks("Too high, again: "), asks("Too low, again: "), "Correct"),
    "in a sentence": ("", "50 is too high.\n", "10 is too low.\n", "That's correct!\n"),
    "in colour": ("", "\x1b[31mToo high\x1b[0m\n", "\x1b[1mToo\x1b[0m low\n", "Correct\n"),
    "named by the prompt": (BOTH, f"Too high\n{BOTH}", f"Too low\n{BOTH}", "Correct\n"),
    "negated": ("", "Not correct, too high\n", "Not correct.\nToo low\n", "Correct\n"),
    "summed up": ("", "Too high\n", "Too low\n", "Correct\nToo high 1 time, too low 1 time\n"),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_programs_pass(name):
    result = talk(GAME, *RIGHT[name])
    assert (result.verdict, result.message) == ("passed", "")


ALL = "Too high\nToo low\nCorrect\n"
WRONG = {
    "swapped": (1, "", "Too low\n", "Too high\n", "Correct\n"),
    "swapped behind its prompt": (1, BOTH, f"Too low\n{BOTH}", f"Too high\n{BOTH}", "Correct\n"),
    "only its prompt": (1, BOTH, BOTH, BOTH, "Correct\n"),
    "everything": (1, "", ALL, ALL, ALL),
    "everything, with numbers": (1, "", *(f"{n}: too high too low correct\n" for n in (5, 1, 8))),
    "all at first": (1, ALL, "", "", ""),
    "all at last": (1, "", "", "", ALL),
    "incorrect": (3, "", "Too high\n", "Too low\n", "Incorrect\n"),
    "ends early": (1, "", "Too high\n"),
}


@pytest.mark.parametrize("name", WRONG)
def test_wrong_programs_fail_at_their_turn(name):
    turn, *shown = WRONG[name]
    result = talk(GAME, *shown)
    assert (result.verdict, result.doubt) == ("wrong_answer", "")
    assert [i for i, t in enumerate(result.conversation) if t.is_wrong] == [turn]


def test_one_reply_too_many_is_for_the_teacher_unless_the_step_settles_it():
    shown = "", "Deposit?", "Deposited\nBalance: 100\n", "Balance: 100\n"
    result = talk(BANK, *shown)
    assert result.verdict == "wrong_answer" and "a teacher decides" in result.doubt
    assert talk(BANK, *shown, reject=[]).verdict == "passed"
    result = talk(BANK, *shown, reject=["Deposited"])
    assert (result.verdict, result.doubt) == ("wrong_answer", "")


@pytest.mark.parametrize(
    "opening, reply, passes",
    [("", ALL, False), (BOTH, BOTH, False), (BOTH, f"Too high\n{BOTH}", True)],
)
def test_a_case_of_one_step_is_told_from_the_other_cases(opening, reply, passes):
    cases = [conversation([step], name=step[0]) for step in GAME]
    judge = Judge(exercise(Group(name="", points=3, cases=cases)), LANGUAGES["python"])
    result = judge.case(cases[0], observed(opening, reads(0), reply), cases[0].limits)
    assert (result.verdict == "passed", not result.doubt) == (passes, passes)


def test_a_missing_elif_never_passes():
    assert talk(GAME, "", "Too high\nToo low\n", "Too low\n", "Correct\n").verdict == "wrong_answer"


def test_a_menu_may_show_the_balance():
    menu = "Balance: {}\n1 Deposit 2 Show\n".format
    result = talk(BANK, menu(0), "Amount: ", "Deposited\n" + menu(100), menu(100))
    assert result.verdict == "passed"


def test_a_reply_may_repeat_what_was_typed():
    script = [("2 + 3", "5"), ("5 - 3", "2")]
    assert talk(script, "", "2 + 3 = 5\n", "5 - 3 = 2\n").verdict == "passed"


@pytest.mark.parametrize("reply", ["15", "-5", "5.5", "0.5"])
def test_a_number_is_held_only_whole(reply):
    assert talk([("x", "5")], "", reply).verdict == "wrong_answer"


def test_a_tolerance_holds_for_the_numbers_in_a_reply():
    script, checker = [("x", "Mean 3.33")], Checker(tolerance=0.01)
    assert talk(script, "", "Mean 3.3333", checker=checker).verdict == "passed"
    assert talk(script, "", "Mean 3.4", checker=checker).verdict == "wrong_answer"


def test_verify_finds_conversations_that_any_reply_passes():
    def is_sound(*cases):
        return try_conversations(exercise(Group(name="", points=1, cases=list(cases))))[0]

    assert is_sound(conversation(GAME))
    assert not is_sound(conversation(GAME, reject=[]))
    assert not is_sound(conversation(GAME[:1]))


def test_capitals_count_where_they_are_the_task():
    assert talk([("anna", "Anna")], "", "Hello anna").verdict == "wrong_answer"
    assert "capitals" in talk([("hi", "HEJ")], "", "hej").message
    assert talk([("hi", "HEJ")], "", "hej", checker=Checker(ignore_case=True)).verdict == "passed"


def test_a_pause_or_standard_error_is_a_doubt():
    assert "Enter" in talk(GAME, "Press Enter to start", "Guess: ", "Too low\n").doubt
    assert "standard error" in talk(GAME, "", "", ending={"stderr": b"Too high"}).doubt


def test_a_crash_marks_its_turn():
    run = observed("? ", reads(0), "Too high\n", reads(3), crash(ValueError()), exit_status=1)
    result = judged(conversation(GAME), run)
    assert result.verdict == "runtime_error"
    assert [(t.typed, t.is_wrong) for t in result.conversation[1:]] == [("50", False), ("10", True)]


@pytest.mark.parametrize(
    "output, verdict, is_doubt",
    [
        ("? Too high\n? Too low\n? Correct\n", "passed", False),
        ("Too low\nToo high\nCorrect\n", "wrong_answer", False),
        (3 * ALL, "wrong_answer", True),
    ],
)
def test_where_reads_are_unknown_the_order_decides(output, verdict, is_doubt):
    result = judged(conversation(GAME), observed(output, reads_unknown=True))
    assert (result.verdict, bool(result.doubt)) == (verdict, is_doubt)
