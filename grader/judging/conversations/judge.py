"""This module gives a conversation's verdict, and the turns that the feedback shows."""

from msgspec import structs

from grader.course.model import Case, Exercise
from grader.judging.conversations import replies
from grader.judging.conversations.turns import as_in_terminal, split_into_turns
from grader.results import CaseResult, Turn, Verdict
from grader.running.observation import Events, Observation
from grader.text import clip, decode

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


def judge_conversation(
    result: CaseResult, exercise: Exercise, case: Case, run: Observation, events: Events, kept: int
) -> None:
    """Fail the result at the first wrong turn, unless it has crashed, and add the conversation."""
    turns = split_into_turns(case, run, events)
    marked = None
    if result.verdict in (Verdict.PASSED, Verdict.WRONG_ANSWER):
        if run.reads_unknown:
            wrong = replies.wrong_order(case, as_in_terminal(turns))
        else:
            conversation = replies.Conversation(case, turns, decode(run.stderr), exercise.cases)
            wrong = conversation.wrong_turn()
        if wrong and not (wrong.doubt and result.verdict is Verdict.WRONG_ANSWER):
            result.verdict, result.message = Verdict.WRONG_ANSWER, clip(wrong.message, 1000)
            result.doubt, result.difference, result.share = wrong.doubt, None, 0
            marked = wrong.turn
    elif result.verdict is not Verdict.GRADER_ERROR:
        marked = len(turns) - 1
        if run.reads_unknown:  # The program may only have run on after the last typed line.
            result.doubt = replies.reads_unknown_doubt()
    if result.verdict is Verdict.PASSED:
        result.output = clip(as_in_terminal(turns), kept)
    else:
        result.conversation = _shown(turns, marked)
        result.output = "" if marked is None else clip(turns[marked].reply, _LONGEST_REPLY)
