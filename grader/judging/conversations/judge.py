"""This module gives a conversation's verdict, and the turns that the feedback shows."""

from msgspec import structs

from grader.course.model import Case, Exercise
from grader.judging.conversations import replies
from grader.judging.conversations.replies import Conversation, WrongTurn
from grader.judging.conversations.turns import as_in_terminal, read_past_end, split_into_turns
from grader.results import CaseResult, Turn, Verdict
from grader.running.observation import Events, Observation
from grader.text import clip, decode
from grader.translation import _

_TURNS_BEFORE, _TURNS_AFTER = 12, 2
_LONGEST_REPLY = 1500
_LEFT_OUT = Turn(None, "[…]\n")


def _shown(turns: list[Turn], wrong: int | None) -> list[Turn]:
    """Return the turns around the wrong one, or else the last ones, with long replies cut."""
    middle = len(turns) - 1 if wrong is None else wrong
    start, end = max(0, middle - _TURNS_BEFORE), middle + 1 + _TURNS_AFTER
    shown = [
        structs.replace(turn, reply=clip(turn.reply, _LONGEST_REPLY), is_wrong=index == wrong)
        for index, turn in enumerate(turns[start:end], start)
    ]
    if start:
        shown.insert(0, _LEFT_OUT)
    if end < len(turns):
        shown.append(_LEFT_OUT)
    return shown


def _ran_out_of_input(case: Case, run: Observation, events: Events) -> bool:
    """Tell whether the run failed only since it read on after the last typed line."""
    met_end = run.exceeded or (events.crash and "EOFError" in events.crash.classes)
    return bool(met_end) and read_past_end(case, events)


def _wrong_turn(
    exercise: Exercise, case: Case, run: Observation, events: Events, turns: list[Turn]
) -> WrongTurn | None:
    """Return the first wrong turn of a run that ended well."""
    if run.reads_unknown:
        return replies.wrong_order(case, as_in_terminal(turns))
    is_waiting = read_past_end(case, events)
    return Conversation(case, turns, decode(run.stderr), exercise.cases, is_waiting).wrong_turn()


def _wrong_turn_before_crash(
    exercise: Exercise, case: Case, run: Observation, events: Events, turns: list[Turn]
) -> WrongTurn | None:
    """Return a wrong turn that came first, since a later crash often only follows from it."""
    if run.reads_unknown:
        return None
    if not _ran_out_of_input(case, run, events):
        first = next(Conversation(case, turns, decode(run.stderr)).plain_faults(), None)
        return first if first and first.turn < len(turns) - 1 else None
    wrong = _wrong_turn(exercise, case, run, events, turns)
    if wrong and not wrong.doubt:
        return wrong
    message = _("The program should end after the last step, but asks for more input.")
    return WrongTurn(len(turns) - 1, message, wrong.doubt if wrong else "")


def judge_conversation(
    result: CaseResult, exercise: Exercise, case: Case, run: Observation, events: Events, kept: int
) -> None:
    """Fail the result at the first wrong turn, if there is one, and add the conversation."""
    if result.verdict is Verdict.GRADER_ERROR:
        return
    turns = split_into_turns(case, run, events)
    has_crashed = result.verdict not in (Verdict.PASSED, Verdict.WRONG_ANSWER)
    find = _wrong_turn_before_crash if has_crashed else _wrong_turn
    wrong = find(exercise, case, run, events, turns)
    marked = len(turns) - 1 if has_crashed else None
    # A sure fault in the ending says more than a doubt about a turn.
    if wrong and not (wrong.doubt and result.verdict is Verdict.WRONG_ANSWER):
        result.verdict, result.message = Verdict.WRONG_ANSWER, clip(wrong.message, 1000)
        result.doubt, result.difference, result.share = wrong.doubt, None, 0
        marked = wrong.turn
    if has_crashed and run.reads_unknown:  # It may only have run on after the last typed line.
        result.doubt = replies.reads_unknown_doubt()
    if result.verdict is Verdict.PASSED:
        result.output = clip(as_in_terminal(turns), kept)
        return
    result.conversation = _shown(turns, marked)
    result.output = "" if marked is None else clip(turns[marked].reply, _LONGEST_REPLY)
    if wrong and run.looks_ahead:
        hint = _(
            "The program looks past the end of a typed line before it replies, as a format that "
            "ends in a space or a line break does. In a terminal, each reply comes a line late."
        )
        result.hints = [hint]
