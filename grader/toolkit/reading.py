"""These helpers find the answer in output that students word as they like."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from grader.text import clip
from grader.toolkit.attempt import Wrong
from grader.translation import _

# This is how åäö come out when they are written in one encoding and read in another.
_MISREAD = {
    written: plain
    for letter, plain in zip("åäöÅÄÖ", "aaoaao", strict=True)
    for written in (
        letter,
        letter.encode().decode("cp1252"),
        letter.encode("cp850").decode("cp1252", "ignore") or letter.encode("cp850").decode("l1"),
    )
}
_MISREAD_LETTER = re.compile("|".join(sorted(_MISREAD, key=len, reverse=True)))
_LINE = re.compile(r"[^ \t\n\r\f\v](?:[^\n]*[^ \t\n\r\f\v])?")
_SPACES = re.compile(r"[ \t\r\f\v]+")
_NUMBER = r"[-+]?[0-9]+(?:[.,][0-9]+)?"
_LONE_NUMBER = re.compile(rf"(?<!\w){_NUMBER}(?!\w)")
_DENIAL = re.compile(r"\?|\b(?:inte|ej|nej|not|no|false)\b")


def fold(text: str) -> str:
    """Return the text in lower case, with single spaces, and with åäö in any encoding as aao."""
    if not text.isascii():
        composed = unicodedata.normalize("NFC", text)
        text = _MISREAD_LETTER.sub(lambda match: _MISREAD[match[0]], composed)
    return _SPACES.sub(" ", text).strip(" \n").lower()


class Line(NamedTuple):
    text: str
    span: tuple[int, int]
    """Pass this to `Wrong(at=…)` to mark the line."""


def lines(text: str) -> Iterator[Line]:
    """Yield the lines that are not empty, without the spaces around them."""
    return (Line(match[0], match.span()) for match in _LINE.finditer(text))


class Sentence:
    """Reads an answer in any of its forms: `Sentence("Found {} paths", "Found {} path", "None")`.

    `{}` stands for a number. A form without one is an answer in itself.
    """

    def __init__(self, *forms: str, bare: bool = True) -> None:
        """With `bare`, a number alone on a line is an answer too."""
        self._example = forms[0].replace("{}", "…")
        self._bare = re.compile(rf"({_NUMBER}) ?[.!]?") if bare else None
        self._words = {form: self._pattern(form) for form in forms if "{}" not in form}
        self._patterns = [self._pattern(form) for form in forms if "{}" in form]

    @staticmethod
    def _pattern(form: str) -> re.Pattern[str]:
        parts = re.findall(r"\{\}|\w+|\S", fold(form).rstrip(".!"))
        body = " ?".join(f"({_NUMBER})" if part == "{}" else re.escape(part) for part in parts)
        return re.compile(rf"(?<!\w){body}(?!\w)")

    def answers(self, line: str) -> list[str]:
        """Return the answers that a line states. A number beside the sentence is one more."""
        text = fold(line)
        words = [
            form
            for form, pattern in self._words.items()
            if pattern.search(text) and not _DENIAL.search(pattern.sub("", text))
        ]
        if self._bare and (match := self._bare.fullmatch(text)):
            return [match[1]]
        for pattern in self._patterns:
            if match := pattern.search(text):
                rest = f"{text[: match.start()]} {text[match.end() :]}"
                return [" ".join(match.groups()), *_LONE_NUMBER.findall(rest), *words]
        return words

    def read(self, output: str) -> Line:
        """Return the answer and the span of its line. Raise Wrong if there are none or several."""
        found: Line | None = None
        for line in lines(output):
            for answer in self.answers(line.text):
                found = found or Line(answer, line.span)
                if answer != found.text:
                    message = _("The output holds two different answers: {first} and {second}.")
                    first, second = clip(found.text, 40), clip(answer, 40)
                    raise Wrong(message.format(first=first, second=second), at=line.span)
        if found is None:
            message = _("The output holds no answer. Print a line like “{example}”.")
            raise Wrong(message.format(example=self._example))
        return found
