"""The holes must be the expected ones, each once, in any order."""

import re
from collections.abc import Iterator

from grader.toolkit import Attempt, Wrong, fold, lines, say

from ..shared.doubts import Span, read_as, stray_line
from ..shared.english_board import HOLES, Hole, draw, read_position
from ..shared.listings import entries, require_width

HOLE = ("a hole", "ett hål")
_NONE = re.compile(r"(?:^|: ?)(?:ingen|inga)\b(?! (?:fler|mer|andra|annan|ytterligare))")


def _holes(text: str) -> Iterator[tuple[Hole, Span]]:
    for number, entry in enumerate(entries(text, 2), 1):
        require_width(entry, 2, say(f"Hole {number}", f"Hål {number}"), HOLE, text)
        yield (entry.numbers[0], entry.numbers[1]), entry.span


def _objection(attempt: Attempt, hole: Hole, en: str, sv: str, at: Span | None) -> Wrong:
    marbles = read_position(attempt.stdin)
    return Wrong(en, sv, at=at, picture=draw(marbles, say("The position", "Ställningen"), [hole]))


def _fault(hole: Hole, ends: list[Hole], listed: set[Hole]) -> tuple[str, str] | None:
    if hole not in HOLES:
        return (
            f"{hole} is not on the board, whose centre is (5, 5).",
            f"{hole} ligger inte på brädet, vars mitt är (5, 5).",
        )
    if hole not in ends:
        return (
            f"No game ends with a last marble at {hole}.",
            f"Inget spel slutar med en sista kula på {hole}.",
        )
    if hole in listed:
        return f"{hole} is listed twice.", f"{hole} står med två gånger."
    return None


def check(attempt: Attempt) -> None:
    ends = [hole for hole, _span in _holes(attempt.expected)]
    listed: set[Hole] = set()
    holes = list(_holes(attempt.output))
    for hole, span in holes:
        if fault := _fault(hole, ends, listed):
            note = stray_line(HOLE, attempt.output, (other for _hole, other in holes), span)
            raise _objection(attempt, hole, fault[0] + note, fault[1] + note, span)
        listed.add(hole)
    says_none = next((s.span for s in lines(attempt.output) if _NONE.search(fold(s.text))), None)
    for hole in ends:
        if hole not in listed:
            en = f"{hole} is missing: the last marble can end there."
            sv = f"{hole} saknas: den sista kulan kan hamna där."
            raise _objection(attempt, hole, en, sv, says_none)
    if ends and says_none:
        note = read_as(("“Ingen”", "”Ingen”"), attempt.output, says_none)
        raise Wrong(
            f"The output both lists holes and says “Ingen”.{note}",
            f"Utskriften både räknar upp hål och säger ”Ingen”.{note}",
            at=says_none,
        )
    if not ends and not says_none:
        raise Wrong(
            "No game leaves a single marble here, so the answer is “Ingen”.",
            "Inget spel lämnar en ensam kula här, så svaret är ”Ingen”.",
        )
