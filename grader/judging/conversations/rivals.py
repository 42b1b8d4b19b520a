"""This module catches a program that gives one step's reply at another step too.

The texts that the other steps expect are a step's rivals. A menu or a prompt may well name them
all, so what counts is how the two replies differ.
"""

import re
from enum import Enum, auto
from typing import NamedTuple

from grader.judging.conversations.wording import Finder

_DIGITS = re.compile(r"[-+]?[0-9][0-9.,]*")


class Overlap(Enum):
    NONE = auto()
    UNCLEAR = auto()
    """A right program that says more than it must would look the same."""
    WRONG = auto()


class Reply(NamedTuple):
    text: str
    phrases: list[str]
    """These are what its step expects, and the other step does not."""


def line_shape(line: str) -> str:
    """Return the line without its numbers, which a prompt or a status line may change."""
    return " ".join(_DIGITS.sub("#", line).split())


def exclusive_phrases(finder: Finder, own: list[str], other: list[str]) -> list[str]:
    """Return the phrases of `own` that a right reply to the other step has no reason to hold."""
    others = "\n".join(other)
    return [p for p in own if not finder.is_typed(p) and not finder.find(others, p)]


def _telling_lines(finder: Finder, text: str, phrases: list[str]) -> dict[object, str]:
    """Return the lines that hold any of the phrases, by a key that like lines share."""
    lines: dict[object, str] = {}
    for line in dict.fromkeys(text.split("\n")):
        if held := tuple(phrase for phrase in phrases if finder.find(line, phrase)):
            lines[line_shape(line), held] = line
    return lines


def overlap(finder: Finder, reply: Reply, rival: Reply, opening: str) -> Overlap:
    """Tell how bad it is that `reply` holds a phrase that belongs to `rival`."""
    phrases = reply.phrases + rival.phrases
    ours, theirs = (_telling_lines(finder, r.text, phrases) for r in (reply, rival))
    only_ours = "\n".join(line for key, line in ours.items() if key not in theirs)
    only_theirs = "\n".join(line for key, line in theirs.items() if key not in ours)
    if not only_ours:
        # With more in the rival's reply, that one is the reply to look at.
        return Overlap.NONE if only_theirs else Overlap.WRONG
    if not finder.first_held(only_ours, reply.phrases):
        return Overlap.WRONG
    if only_theirs:
        both_say_both = finder.first_held(only_ours, rival.phrases) and finder.first_held(
            only_theirs, reply.phrases
        )
        return Overlap.UNCLEAR if both_say_both else Overlap.NONE
    return Overlap.NONE if _are_status_lines(list(theirs.values()), opening) else Overlap.UNCLEAR


def _are_status_lines(lines: list[str], opening: str) -> bool:
    """Tell whether the opening had these lines with other numbers, as a menu has a balance."""
    at_first = opening.split("\n")
    shapes = set(map(line_shape, at_first))
    return all(line not in at_first and line_shape(line) in shapes for line in lines)
