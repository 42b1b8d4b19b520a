"""This module separates a program's answer from its prompts and other dialogue."""

import os
import re
from collections.abc import Iterator

from grader.course.model import Case
from grader.judging.comparing.texts import normalise
from grader.running.observation import PROMPT_ENDS, Events, Observation, Pause, Prompt, Read
from grader.text import decode

_LEADING_PROMPT = re.compile(rb"[^:?>=]{0,400}[:?>=]")
SCREEN_CODE = re.compile(rb"\x1b\[[0-9;]{0,40}[mHJK]")  # Colours, and clearing the screen.
_MOST_GUESSED_PROMPTS = 10


def _answer_start(events: Events, dialogue: bool) -> int:
    start = events.called.output_offset if events.called else 0
    reads = [event.output_offset for event in events.console if isinstance(event, Read)]
    return max(start, reads[-1]) if dialogue and reads else start


def _without_prompts(output: bytes, start: int, events: Events) -> bytes:
    """Leave out each unfinished line that looks like a question and was followed by a read."""
    kept = []
    for event in (*events.console, events.pause):
        if isinstance(event, Read | Pause) and event.output_offset > start:
            part = output[start : event.output_offset]
            complete, line_break, unfinished = part.rpartition(b"\n")
            is_prompt = unfinished.rstrip(b" \t").endswith(PROMPT_ENDS)
            kept.append(complete + line_break if is_prompt else part)
            start = event.output_offset
    return b"".join([*kept, output[start:]])


def _with_prompts(output: bytes, start: int, events: Events, enter: bytes = b"") -> bytes:
    """Put back the prompts of input(), and add `enter` after each prompt of any kind."""
    parts = []
    for event in events.console:
        if event.output_offset < start:
            continue
        before = output[start : event.output_offset]
        parts.append(before)
        start = event.output_offset
        if isinstance(event, Prompt):
            parts += [event.text.encode(errors="replace"), enter]
        elif before.rstrip(b" \t").endswith(PROMPT_ENDS):
            parts.append(enter)
    return b"".join([*parts, output[start:]])


def _expects_prompts(case: Case, events: Events) -> bool:
    """Tell whether the expected output holds every word of the program's prompts."""
    # Otherwise a lenient checker might find its answer in a prompt such as “yes or no?”.
    expected = normalise(case.stdout or "").casefold()
    texts = {event.text for event in events.console if isinstance(event, Prompt)}
    words = {word for text in texts for word in normalise(text).casefold().split()}
    return all(word in expected for word in words)


def _candidates(case: Case, run: Observation, events: Events, dialogue: bool) -> Iterator[bytes]:
    start = _answer_start(events, dialogue)
    whole = run.stdout[start:]
    if dialogue:
        whole = SCREEN_CODE.sub(b"", whole)
    else:
        yield _without_prompts(run.stdout, start, events)
    yield whole
    if not dialogue and whole.strip() and _expects_prompts(case, events):
        # A pipe shows no line break after a prompt, and a terminal shows one.
        yield _with_prompts(run.stdout, start, events)
        yield _with_prompts(run.stdout, start, events, enter=b"\n")
    if run.reads_unknown:
        for _value in case.stdin.split()[:_MOST_GUESSED_PROMPTS]:
            if prompt := _LEADING_PROMPT.match(whole):
                whole = whole[prompt.end() :]
                yield whole


def possible_answers(case: Case, run: Observation, events: Events, dialogue: bool) -> Iterator[str]:
    """Yield each text that may be the answer. Any may pass; feedback is about the first."""
    if case.checker.verbatim:
        written = _with_prompts(run.stdout, _answer_start(events, dialogue), events)
        yield written.decode(errors="replace").replace(os.linesep, "\n")
        return
    given = set()
    for candidate in _candidates(case, run, events, dialogue):
        if candidate not in given:
            given.add(candidate)
            yield normalise(decode(candidate))


def transcript(case: Case, run: Observation, events: Events, dialogue: bool) -> str:
    """Return the output that was not judged, with the typed lines, as a terminal would show it."""
    end = _answer_start(events, dialogue)
    if not end and not any(isinstance(event, Prompt) for event in events.console):
        return ""
    stdin = case.stdin.encode()
    parts = []
    shown = 0
    for event in events.console[:400]:
        offset = max(shown, min(event.output_offset, end))
        parts.append(decode(run.stdout[shown:offset]))
        shown = offset
        if isinstance(event, Prompt):
            parts.append(event.text)
        else:
            typed = stdin[event.input_offset : event.input_offset + 200].partition(b"\n")[0]
            parts.append(decode(typed) + "\n")
    return normalise("".join([*parts, decode(run.stdout[shown:end])]))
