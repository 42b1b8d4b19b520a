"""This module turns the reference's turns into steps that other right programs pass too."""

import textwrap

from msgspec import structs

from grader.course.model import Case
from grader.course.spec import StepSpec
from grader.judging.conversations.replies import Conversation
from grader.results import Turn
from grader.running.observation import PROMPT_ENDS

_LONGEST_PHRASE = 200


def _reply_lines(turn: Turn, opening: set[str], is_followed_by_read: bool) -> list[str]:
    """Return the lines of a reply without its prompt and the menu, which students word freely."""
    *lines, unfinished = (line.strip() for line in turn.reply.split("\n"))
    if not is_followed_by_read:
        lines.append(unfinished)
    elif not unfinished and lines and lines[-1].encode().endswith(PROMPT_ENDS):
        lines.pop()
    return [line for line in lines if line not in opening and any(map(str.isalnum, line))]


def recorded_steps(case: Case, turns: list[Turn], is_waiting: bool) -> list[StepSpec]:
    """Return the case's steps, each expecting what the reference replied."""
    opening = {line.strip() for line in turns[0].reply.split("\n")}
    steps = [StepSpec(type=step.type) for step in case.steps]
    for step, turn in zip(steps, turns[1:], strict=False):
        lines = _reply_lines(turn, opening, is_waiting or turn is not turns[-1])
        step.expect = [part for line in lines for part in textwrap.wrap(line, _LONGEST_PHRASE)]
    # Where the reference itself repeats another step's reply, students may do so too.
    conversation = Conversation(structs.replace(case, steps=steps), turns)
    if len(turns) > len(steps):
        for wrong in list(conversation.overlaps()):
            steps[wrong.turn - 1].reject = []
    return steps
