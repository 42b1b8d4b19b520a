"""Telling a program's answer from its dialogue."""

import os
import re
from collections.abc import Iterator

from grader.course.model import Case
from grader.judging.comparing.texts import normalise
from grader.running.observation import PROMPT_ENDS, Events, Observation, Pause, Prompt, Read
from grader.text import decode

_LEADING_PROMPT = re.compile(rb"[^:?>=]{0,400}[:?>=]")
_SCREEN_CODE = re.compile(rb"\x1b\[[0-9;]{0,40}[mHJK]")  # Colours, and clearing the screen.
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
    parts, reached = [], start
    for event in events.console:
        if event.output_offset < reached:
            continue
        parts.append(before := output[reached : event.output_offset])
        reached = event.output_offset
        if isinstance(event, Prompt):
            parts += [event.text.encode(errors="replace"), enter]
        elif before.rstrip(b" \t").endswith(PROMPT_ENDS):
            parts.append(enter)
    return b"".join([*parts, output[reached:]])


def _expects_prompts(case: Case, events: Events) -> bool:
    """Else a lenient checker might find its answer in a prompt such as “yes or no?”."""
    expected = normalise(case.stdout or "").casefold()
    texts = {event.text for event in events.console if isinstance(event, Prompt)}
    words = {word for text in texts for word in normalise(text).casefold().split()}
    return all(word in expected for word in words)


def _candidates(case: Case, seen: Observation, events: Events, dialogue: bool) -> Iterator[bytes]:
    start = _answer_start(events, dialogue)
    whole = seen.stdout[start:]
    if dialogue:
        whole = _SCREEN_CODE.sub(b"", whole)
    else:
        yield _without_prompts(seen.stdout, start, events)
    yield whole
    if not dialogue and whole.strip() and _expects_prompts(case, events):
        # As a pipe would show them, and as a terminal would.
        yield _with_prompts(seen.stdout, start, events)
        yield _with_prompts(seen.stdout, start, events, enter=b"\n")
    if seen.reads_unknown:
        for _value in case.stdin.split()[:_MOST_GUESSED_PROMPTS]:
            if prompt := _LEADING_PROMPT.match(whole):
                whole = whole[prompt.end() :]
                yield whole


def possible_answers(
    case: Case, seen: Observation, events: Events, dialogue: bool
) -> Iterator[str]:
    """What may count as the answer. It passes if any does; the feedback is about the first."""
    if case.checker.verbatim:
        written = _with_prompts(seen.stdout, _answer_start(events, dialogue), events)
        yield written.decode(errors="replace").replace(os.linesep, "\n")
        return
    given = set()
    for candidate in _candidates(case, seen, events, dialogue):
        if candidate not in given:
            given.add(candidate)
            yield normalise(decode(candidate))


def transcript(case: Case, seen: Observation, events: Events, dialogue: bool) -> str:
    """What was not judged, as a terminal would have shown it, with the typed lines."""
    end = _answer_start(events, dialogue)
    if not end and not any(isinstance(event, Prompt) for event in events.console):
        return ""
    stdin, parts, shown = case.stdin.encode(), [], 0
    for event in events.console[:400]:
        offset = max(shown, min(event.output_offset, end))
        parts.append(decode(seen.stdout[shown:offset]))
        shown = offset
        if isinstance(event, Prompt):
            parts.append(event.text)
        else:
            typed = stdin[event.input_offset : event.input_offset + 200].partition(b"\n")[0]
            parts.append(decode(typed) + "\n")
    return normalise("".join([*parts, decode(seen.stdout[shown:end])]))
