"""This module splits what a program showed into its replies to the typed lines."""

from itertools import accumulate

from grader.course.model import Case
from grader.course.steps import typed_lines
from grader.judging.comparing.texts import normalise
from grader.judging.dialogue import SCREEN_CODE
from grader.results import Turn
from grader.running.observation import Events, Observation, Prompt, Read
from grader.text import decode


def split_into_turns(case: Case, run: Observation, events: Events) -> list[Turn]:
    """Return the opening, and then a turn for each line that the program read."""
    typed = typed_lines(case.steps)
    line_starts = [0, *accumulate(len(line.encode()) + 1 for line in typed)][:-1]
    shown = events.called.output_offset if events.called else 0
    replies: list[list[bytes]] = [[]]
    for event in events.console:
        if event.output_offset < shown:
            continue
        replies[-1].append(run.stdout[shown : event.output_offset])
        shown = event.output_offset
        if isinstance(event, Prompt):
            replies[-1].append(event.text.encode(errors="replace"))
            continue
        while len(replies) <= len(typed) and line_starts[len(replies) - 1] <= event.input_offset:
            replies.append([])
    replies[-1].append(run.stdout[shown:])
    texts = (normalise(decode(SCREEN_CODE.sub(b"", b"".join(parts)))) for parts in replies)
    return [Turn(line, text) for line, text in zip([None, *typed], texts, strict=False)]


def read_past_end(case: Case, events: Events) -> bool:
    """Tell whether the program asked for more after the last typed line."""
    end = len(case.stdin.encode())
    return any(isinstance(event, Read) and event.input_offset >= end for event in events.console)


def as_in_terminal(turns: list[Turn]) -> str:
    """Join the turns into one text, with each typed line after its prompt."""
    return "".join(t.reply if t.typed is None else f"{t.typed}\n{t.reply}" for t in turns)
