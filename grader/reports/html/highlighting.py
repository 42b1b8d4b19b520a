"""This module colours source code.

Pygments decides every colour, but is slow. So it reads only from a quote or a comment sign to the
end of that line. All else is words, which mean the same anywhere, and it is asked once about each.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby, takewhile

from markupsafe import Markup
from pygments.token import Comment, Keyword, Name, Number, Operator, String, _TokenType

from grader.languages.language import Language
from grader.languages.registry import language_of
from grader.reports.html.verbatim import spelt_out

# Past these, a text stays plain: some of Pygments' patterns take quadratic time.
LONGEST_SOURCE = 100_000
LONGEST_LINE = 500

_STYLES = {
    Comment.Preproc: "k",
    Comment.PreprocFile: "s",
    Comment: "c",
    Keyword: "k",
    Name.Builtin: "b",
    Name.Class: "f",
    Name.Function: "f",
    Number: "n",
    Operator.Word: "k",
    String: "s",
}
_OPENING = re.compile(r"""["'#]|/[/*]""")
_STRING_PREFIX = re.compile(r"\b[bfru]{1,2}\Z", re.IGNORECASE)
_PIECE = re.compile(r"(?:def |class |lazy )?\.?\w+(?:\.\d\w*)?|\W[^\w.]*")
_REMEMBERED = 20_000

PygmentsToken = tuple[int, _TokenType, str]


def _is_a(kind: _TokenType, parent: _TokenType) -> bool:
    return kind in parent  # type: ignore[comparison-overlap]  # The stubs see a tuple of str.


@cache
def _style(kind: _TokenType) -> str:
    return next((style for parent, style in _STYLES.items() if _is_a(kind, parent)), "")


def _plain(text: str) -> str:
    return "\t".join(map(spelt_out, text.split("\t")))


def _painted(tokens: Iterable[PygmentsToken]) -> str:
    """Wrap the tokens in their styles, so that no element spans two lines."""
    painted = []
    for style, run in groupby(tokens, lambda token: _style(token[1])):
        text = _plain("".join(token[2] for token in run))
        if style:
            start = f'<i class="{style}">'
            text = start + text.replace("\n", f"</i>\n{start}") + "</i>"
        painted.append(text)
    return "".join(painted)


def _without_prefix(words: str) -> str:
    """Cut off a prefix such as the f of f"…", which belongs to the string."""
    prefix = _STRING_PREFIX.search(words, max(0, len(words) - 2))
    return words[: prefix.start()] if prefix else words


class _Highlighter:
    def __init__(self, language: Language) -> None:
        self._read = language.pygments_lexer().get_tokens_unprocessed
        self._cached_piece = lru_cache(_REMEMBERED)(self._piece)

    def _piece(self, text: str) -> str:
        # “import” is a keyword only before a space, and “match” is none before a semicolon.
        tokens = takewhile(lambda token: token[0] < len(text), self._read(f"{text} ;"))
        return _painted((at, kind, value[: len(text) - at]) for at, kind, value in tokens)

    def _to_line_end(self, text: str) -> Iterator[PygmentsToken]:
        """Yield the tokens up to the first line break outside strings and block comments."""
        for token in self._read(text):
            yield token
            _at, kind, value = token
            goes_on = _is_a(kind, String) or kind is Comment.Multiline
            if value.endswith("\n") and not goes_on:
                return

    def paint(self, source: str) -> str:
        parts: list[str] = []
        done = 0
        while opening := _OPENING.search(source, done):
            words = source[done : opening.start()]
            if opening[0] in "\"'":
                words = _without_prefix(words)
            parts += map(self._cached_piece, _PIECE.findall(words))
            done += len(words)
            tokens = list(self._to_line_end(source[done:]))
            parts.append(_painted(tokens))
            done += sum(len(value) for _at, _kind, value in tokens)
        parts += map(self._cached_piece, _PIECE.findall(source, done))
        return "".join(parts)


_highlighter = cache(_Highlighter)


def highlighted(file_name: str, source: str, faults: Collection[int] = ()) -> Markup:
    """Return a list item for each line. `faults` are the numbers of the lines to point at."""
    source = source.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n") + "\n"
    language = language_of(file_name)
    is_modest = len(source) <= LONGEST_SOURCE and max(map(len, source.split("\n"))) <= LONGEST_LINE
    paint = _highlighter(language).paint if language and is_modest else _plain
    items = (
        f'<li class="fault">{line}</li>' if number in faults else f"<li>{line}</li>"
        for number, line in enumerate(paint(source).split("\n")[:-1], 1)
    )
    return Markup("".join(items))
