"""This module makes short tracebacks, which hold only the student's frames."""

from grader.notebook_cells import place_in_notebook
from grader.results import Frame
from grader.running.observation import CodeLocation, Crash
from grader.text import clip

_LONGEST_CYCLE = 6
_MAX_FRAMES = 14


def frame_at(location: CodeLocation, sources: dict[str, str]) -> Frame:
    file, line, function = location
    lines = sources.get(file, "").split("\n", line)
    code = lines[line - 1] if 0 < line <= len(lines) else ""
    frame = Frame(clip(file, 200), line, clip(function, 100), clip(code.strip(), 200))
    if place := place_in_notebook(sources.get(file, ""), line):
        frame.notebook = clip(place.notebook, 200)
        frame.cell, frame.cell_line = place.cell, place.line
    return frame


def _repetition(stack: list[CodeLocation], start: int) -> tuple[int, int]:
    """Return the length of the shortest cycle at `start`, and how many more times it follows."""
    for cycle in range(1, _LONGEST_CYCLE + 1):
        block = stack[start : start + cycle]
        repeats = 0
        while stack[start + cycle * (repeats + 1) : start + cycle * (repeats + 2)] == block:
            repeats += 1
        if repeats > 1:
            return cycle, repeats
    return 1, 0


def fold_traceback(crash: Crash, sources: dict[str, str]) -> list[Frame]:
    """Return the crash's frames with their source lines, and with repeated cycles shown once."""
    stack = crash.frames[:2000]
    frames = []
    start = 0
    while start < len(stack):
        cycle, repeats = _repetition(stack, start)
        frames += [frame_at(location, sources) for location in stack[start : start + cycle]]
        if repeats:
            frames[-1].cycle, frames[-1].repeats = cycle, repeats
        start += cycle * (repeats + 1)
    left_out = max(0, crash.depth - len(stack))
    if len(frames) > _MAX_FRAMES:
        # An irregular recursion has no cycle to fold, so its middle is left out.
        head, tail = frames[:3], frames[-4:]
        shown = sum(1 + frame.repeats * frame.cycle for frame in (*head, *tail))
        head[-1].left_out = len(stack) + left_out - shown
        return head + tail
    if left_out and frames:
        longest = max(frames, key=lambda frame: frame.repeats)
        longest.repeats += left_out // longest.cycle
    return frames
