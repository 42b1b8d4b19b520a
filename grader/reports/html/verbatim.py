"""This module turns text into markup in which each character can be told from every other."""

import html
import re
import unicodedata
from itertools import zip_longest

from markupsafe import Markup

from grader.results import Difference, Excerpt
from grader.text import visible
from grader.translation import _

_UNUSUAL = re.compile(r"[^\n -~]")
_TRAILING_SPACES = re.compile(r"(?<! ) +$", re.MULTILINE)
_LAID_OUT = re.compile(r"^(?:[ |]|[-*] |\d+[.)] )|\t|   ", re.MULTILINE)
_FULL_LINE = 55
_SPACE = '<span class="space"> </span>'
_LINE_BREAK = '<span class="break"></span>'


def _framed(match: re.Match[str]) -> str:
    shown = visible(match[0])
    # The frame tells it from a program that really prints such a name.
    return shown if shown == match[0] else f'<span class="unseen">{shown}</span>'


def spelt_out(text: str) -> str:
    """Escape the text, and put a name in place of each character that would be invisible."""
    return _UNUSUAL.sub(_framed, html.escape(text, quote=False))


def _to_line_end(text: str) -> str:
    return _TRAILING_SPACES.sub(lambda spaces: _SPACE * len(spaces[0]), spelt_out(text))


def verbatim(text: str) -> Markup:
    """Mark up input or output, so that the spaces that end a line show too."""
    return Markup(_to_line_end(text.removesuffix("\n")))


def name(text: str) -> str:
    """Make a name or a title safe to show, and join each letter with its accent."""
    return visible(unicodedata.normalize("NFC", text))


def paragraphs(text: str) -> list[tuple[str, bool]]:
    """Split the text into paragraphs, and tell of each whether it may be wrapped anew.

    Markdown is not interpreted: n*n*n and |x| must reach the marker as they were typed.
    """
    found = re.split(r"\n(?:[ \t]*\n)+", text.replace("\r\n", "\n").strip("\n"))
    return [(paragraph, _is_running(paragraph)) for paragraph in found if paragraph.strip()]


def _is_running(paragraph: str) -> bool:
    full_lines = paragraph.split("\n")[:-1]
    return not _LAID_OUT.search(paragraph) and all(len(line) >= _FULL_LINE for line in full_lines)


def excerpt_lines(excerpt: Excerpt) -> list[Markup]:
    """Mark up an excerpt's lines. Within the mark, every space and line break shows."""
    above, line_break, left = excerpt.before.rpartition("\n")
    marked = [_SPACE.join(map(spelt_out, line.split(" "))) for line in excerpt.marked.split("\n")]
    mark = f"{_LINE_BREAK}</mark>\n<mark>".join(marked)
    text = (
        ("…" if excerpt.cut_before and not line_break else "")
        + _to_line_end(above + line_break)
        + spelt_out(left)
        + f"<mark>{mark}</mark>".replace("\n<mark></mark>", "\n")
        + _to_line_end(excerpt.after)
    )
    return [Markup(line) for line in text.removesuffix("\n").split("\n")]


def _character(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()


def lookalike(difference: Difference) -> str:
    """Name the first characters that differ, if they could be twins such as o and о."""
    expected = difference.expected.marked if difference.expected else ""
    for wanted, got in zip_longest(expected, difference.actual.marked):
        if wanted != got:
            if not (wanted and got) or (wanted + got).isascii():
                break
            sentence = _("The first character that differs is {got}, and should be {wanted}.")
            return sentence.format(got=_character(got), wanted=_character(wanted))
    return ""
