"""Tracebacks with the student's own frames only, and repetitions folded."""

from grader.results import Frame
from grader.running.observation import CodeLocation, Crash
from grader.text import clip

_LONGEST_CYCLE = 6
_MOST_FRAMES = 14


def frame_at(place: CodeLocation, sources: dict[str, str]) -> Frame:
    file, line, function = place
    code = "".join(sources.get(file, "").split("\n", line)[line - 1 : line]) if line else ""
    return Frame(clip(file, 200), line, clip(function, 100), clip(code.strip(), 200))


def _repetition(places: list[CodeLocation], start: int) -> tuple[int, int]:
    """The length of the shortest cycle that begins here, and how many more times it comes."""
    for cycle in range(1, _LONGEST_CYCLE + 1):
        block, repeats = places[start : start + cycle], 0
        while places[start + cycle * (repeats + 1) : start + cycle * (repeats + 2)] == block:
            repeats += 1
        if repeats > 1:
            return cycle, repeats
    return 1, 0


def fold_traceback(crash: Crash, sources: dict[str, str]) -> list[Frame]:
    places, frames, start = crash.frames[:2000], [], 0
    while start < len(places):
        cycle, repeats = _repetition(places, start)
        frames += [frame_at(place, sources) for place in places[start : start + cycle]]
        if repeats:
            frames[-1].cycle, frames[-1].repeats = cycle, repeats
        start += cycle * (repeats + 1)
    left_out = max(0, crash.depth - len(places))
    if len(frames) > _MOST_FRAMES:
        # A recursion that wanders has no cycle, so its middle goes as one stretch.
        head, tail = frames[:3], frames[-4:]
        shown = sum(1 + frame.repeats * frame.cycle for frame in (*head, *tail))
        head[-1].left_out = len(places) + left_out - shown
        return head + tail
    if left_out and frames:
        longest = max(frames, key=lambda frame: frame.repeats)
        longest.repeats += left_out // longest.cycle
    return frames
