"""This module finds the first turn of a conversation that went wrong."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from grader.course.model import Case
from grader.course.spec import StepSpec
from grader.judging.comparing.phrases import find_phrase
from grader.judging.conversations import rivals
from grader.judging.conversations.rivals import Overlap, Reply
from grader.judging.conversations.wording import Finder
from grader.results import Turn
from grader.translation import _

_MOST_RIVALS = 50
_ASKS_FOR_ENTER = re.compile(
    r"\b(press|hit|tryck)\b.{0,30}\b(enter|return|retur|key|tangent)", re.I
)


class WrongTurn(NamedTuple):
    turn: int
    message: str
    doubt: str = ""


def steps_by_turn(case: Case) -> list[StepSpec]:
    """Return the steps, with one for the opening first even if the case has none."""
    return case.steps if case.steps[0].type is None else [StepSpec(), *case.steps]


def _subject(step: StepSpec) -> str:
    if step.type is None:
        return _("The program's opening")
    return _("The reply to “{typed}”").format(typed=step.type)


class Conversation:
    """Judges the turns of one run against the steps of its case."""

    def __init__(
        self,
        case: Case,
        turns: list[Turn],
        stderr: str = "",
        other_cases: Iterable[Case] = (),
        is_waiting: bool = False,
    ) -> None:
        """`is_waiting` says that the program asked for more after the last step."""
        self._other_cases, self._is_waiting = other_cases, is_waiting
        self._steps, self._turns, self._stderr = steps_by_turn(case), turns, stderr
        self._finder = Finder(case)

    def wrong_turn(self) -> WrongTurn | None:
        """Return the first turn that is surely wrong, or else the first that is in doubt."""
        if wrong := next(self.plain_faults(), None):
            return wrong
        return min(self.overlaps(), key=lambda fault: bool(fault.doubt), default=None)

    def plain_faults(self) -> Iterator[WrongTurn]:
        """Yield the turns that fail by themselves, without a look at the other replies."""
        for wrong in self._unmet_steps():
            yield wrong._replace(doubt=wrong.doubt or self._pause_doubt(wrong.turn))

    def _unmet_steps(self) -> Iterator[WrongTurn]:
        for index, step in enumerate(self._steps):
            if index == len(self._turns):
                message = _("The program ended before it had read “{typed}”.")
                yield WrongTurn(index - 1, message.format(typed=step.type))
                return
            reply = self._turns[index].reply
            if missing := self._finder.first_missing(reply, step.expect):
                yield self._missing(index, missing)
            elif rejected := self._finder.first_held(reply, step.reject or ()):
                message = _("{reply} must not hold “{text}”.")
                yield WrongTurn(index, message.format(reply=_subject(step), text=rejected))

    def _missing(self, index: int, phrase: str) -> WrongTurn:
        reply = self._turns[index].reply
        if self._finder.find(reply, phrase):
            message = _("{reply} has “{text}” too early.")
        elif find_phrase(reply, phrase, ignore_case=True):
            message = _("{reply} should hold “{text}”, with just those capitals and small letters.")
        elif index and not reply.strip() and (self._is_waiting or index + 1 < len(self._turns)):
            message = _("{reply} should hold “{text}”, but the program read on without a word.")
        else:
            message = _("{reply} should hold “{text}”.")
        doubt = ""
        if self._finder.find(self._stderr, phrase):
            doubt = _("The text is on standard error, where it cannot be tied to a turn.")
        message = message.format(reply=_subject(self._steps[index]), text=phrase)
        return WrongTurn(index, message, doubt)

    def _pause_doubt(self, wrong: int) -> str:
        for before, turn in zip(self._turns[:wrong], self._turns[1:], strict=False):
            question = before.reply.rstrip().rpartition("\n")[2]
            # The harness shows “⏎” where it has pressed Enter itself.
            if (
                turn.typed
                and not question.endswith("⏎")
                and _ASKS_FOR_ENTER.match(question.lstrip(" -*(["))
            ):
                return _("The program waits for Enter, which may have used up a typed line.")
        return ""

    def _rival_turns(self) -> list[int]:
        """Return the first turn of each different expectation."""
        firsts: dict[tuple[str, ...], int] = {}
        for index, step in enumerate(self._steps):
            if index and step.expect:
                firsts.setdefault(tuple(step.expect), index)
        return list(islice(firsts.values(), _MOST_RIVALS))

    def overlaps(self) -> Iterator[WrongTurn]:
        rival_turns = self._rival_turns()
        for index, step in enumerate(self._steps):
            if index and step.expect and step.reject is None:
                found = (self._overlap(index, other) for other in rival_turns if other != index)
                yield from filter(None, found)
                if len(rival_turns) == 1:
                    yield from self._overlaps_with_other_cases(index)

    def _overlaps_with_other_cases(self, index: int) -> Iterator[WrongTurn]:
        """Look for the other cases' replies, where this case has no second one to compare with."""
        finder, step = self._finder, self._steps[index]
        reply, opening = self._turns[index].reply, set(self._turns[0].reply.split("\n"))
        fresh = "\n".join(line for line in reply.split("\n") if line not in opening)
        text = fresh if finder.first_held(fresh, step.expect) else reply
        # Hidden cases stay out, so that the students' kit gives the same verdict.
        public = (case for case in self._other_cases if not case.hidden)
        others = (s for case in public for s in case.steps if s.type is not None and s.expect)
        for rival in islice(others, _MOST_RIVALS):
            if finder.first_held(text, rival.expect):
                phrases = rivals.exclusive_phrases(finder, rival.expect, step.expect)
                if held := finder.first_held(text, phrases):
                    yield self._says_too_much(index, rival, held, Overlap.UNCLEAR)

    def _overlap(self, index: int, other: int) -> WrongTurn | None:
        finder, step, rival = self._finder, self._steps[index], self._steps[other]
        text = self._turns[index].reply
        if step.expect == rival.expect or not finder.first_held(text, rival.expect):
            return None
        ours = Reply(text, rivals.exclusive_phrases(finder, step.expect, rival.expect))
        theirs = Reply(
            self._turns[other].reply, rivals.exclusive_phrases(finder, rival.expect, step.expect)
        )
        if not (ours.phrases and (held := finder.first_held(text, theirs.phrases))):
            return None
        overlap = rivals.overlap(finder, ours, theirs, self._turns[0].reply)
        if overlap is Overlap.NONE:
            return None
        return self._says_too_much(index, rival, held, overlap)

    def _says_too_much(self, index: int, rival: StepSpec, held: str, overlap: Overlap) -> WrongTurn:
        message = _("{reply} also holds “{text}”, which is the reply to “{typed}”.")
        message = message.format(reply=_subject(self._steps[index]), text=held, typed=rival.type)
        return WrongTurn(index, message, saying_more_doubt() if overlap is Overlap.UNCLEAR else "")


def wrong_order(case: Case, output: str) -> WrongTurn | None:
    """Judge a whole output, where it cannot be told when the program read its lines."""
    finder = Finder(case)
    phrases = [phrase for step in case.steps for phrase in step.expect]
    if missing := finder.first_missing(output, phrases):
        message = _("The output lacks “{text}”, or has it in the wrong place.")
        return WrongTurn(0, message.format(text=missing))
    expected = "\n".join(phrases)
    rejected = [phrase for step in case.steps for phrase in step.reject or ()]
    for phrase in dict.fromkeys(phrases + rejected):
        if finder.count(output, phrase) > finder.count(expected, phrase):
            message = _("The output has “{text}” more often than the steps expect.")
            return WrongTurn(0, message.format(text=phrase), reads_unknown_doubt())
    return None


def saying_more_doubt() -> str:
    return _("The program may only be saying more than it must, so a teacher decides.")


def reads_unknown_doubt() -> str:
    return _("On this system, the grader cannot tell when this program reads its input.")
