"""These building blocks keep a student's text from acting on a terminal or a CI log."""

import re
import shutil
import textwrap

from click import style

from grader.results import Excerpt, Status, Verdict
from grader.text import visible
from grader.translation import _

# GitHub Actions obeys "::" after a line's indentation, and "##[" anywhere. Its search passes over
# a few letters, such as the Arabic tatweel, so all but Latin ones and signs are taken for such.
_GAP = r"[^\x00-\u024f\u2000-\u2bff]*+"
_LOG_COMMAND = re.compile(rf"^ *+{_GAP}:{_GAP}:|#{_GAP}#{_GAP}\[", re.MULTILINE)
_COLOURS = {
    Verdict.PASSED: "green",
    Verdict.SKIPPED: None,
    Verdict.GRADER_ERROR: "magenta",
    Status.PARTIAL: "yellow",
    Status.MISSING: None,
    Status.NEEDS_REVIEW: "cyan",
}
_WIDEST_LINE = 200


def safe(text: str) -> str:
    """Spell out control characters and log commands. Text added at the end changes none before."""
    return _LOG_COMMAND.sub(lambda match: f"{match[0][:-1]}‹{match[0][-1]}›", visible(text))


def one_line(text: str) -> str:
    return safe(text).replace("\n", "‹\\n›")


def coloured(text: str, outcome: Verdict | Status, *, bold: bool | None = None) -> str:
    return style(text, fg=_COLOURS.get(outcome, "red"), bold=bold)


def heading(text: str) -> str:
    return style(one_line(text), bold=True)


def paragraph(text: str, lead: str = "") -> list[str]:
    width = min(shutil.get_terminal_size().columns, 100) - 4 - len(lead)
    lines = [
        wrapped
        for line in visible(text).split("\n")
        for wrapped in textwrap.wrap(line, max(width, 30), break_on_hyphens=False)
    ]
    leads = [style(lead, fg="cyan", bold=True) if lead else "", *[" " * len(lead)] * len(lines)]
    return [start + safe(line) for start, line in zip(leads, lines, strict=False)]


def _gutter(label: object = "") -> str:
    return style(f"{label:>4} │ ", dim=True)


def block(title: str, text: str, most_lines: int | None = 24) -> list[str]:
    lines = text.removesuffix("\n").split("\n")
    shown = [_gutter() + safe(line) for line in lines[:most_lines]]
    if not text:
        shown = [_gutter() + style(_("(nothing)"), dim=True)]
    elif len(lines) > len(shown):
        more = _("… {count} more lines").format(count=len(lines) - len(shown))
        shown.append(_gutter() + style(more, dim=True))
    return [heading(title), *shown]


def marked_block(title: str, excerpt: Excerpt, colour: str) -> list[str]:
    """Show an excerpt with the fault in colour, and with carets for those who see no colour."""
    *above, left = excerpt.before.split("\n")
    marked, *marked_below = excerpt.marked.split("\n")
    right, *below = ("\n".join(["", *marked_below]) + excerpt.after).removesuffix("\n").split("\n")
    half = _WIDEST_LINE // 4
    left = f"…{left[-half:]}" if len(left) > half else left
    right = f"{right[:half]}…" if len(right) > half else right
    marked = marked[:_WIDEST_LINE]
    # The line is made safe as a whole, since a log command could lie across the marks.
    line = safe(left + marked + right)
    start, end = len(safe(left)), len(safe(left + marked))
    left, marked, right = line[:start], line[start:end], line[end:]
    number = excerpt.first_line + len(above)
    cut = excerpt.cut_after or len(below) > 8
    above, below = above[-8:], below[:8]
    return [
        heading(title),
        *(_gutter(n) + safe(line) for n, line in enumerate(above, number - len(above))),
        _gutter(number) + left + style(marked, fg=colour, bold=True) + right,
        _gutter() + " " * len(left) + style("^" * max(1, len(marked)), fg=colour),
        *(_gutter(n) + safe(line) for n, line in enumerate(below, number + 1)),
        *([_gutter() + style("…", dim=True)] if cut else []),
    ]


def indented(lines: list[str]) -> list[str]:
    return [f"  {line}" if line else "" for line in lines]
