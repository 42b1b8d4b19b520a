"""This module shows a conversation as it looked in a terminal, with the wrong turn marked."""

from click import style

from grader.reports.terminal.styles import heading, safe
from grader.results import Turn
from grader.translation import _

_LINES_AFTER = 4


def _line(shown: str, typed: str, is_wrong: bool) -> str:
    # The line is made safe as a whole, since a log command could lie across the two parts.
    whole, split = safe(shown + typed), len(safe(shown))
    text = style(whole[:split], fg="red" if is_wrong else None) + style(whole[split:], bold=True)
    return (style("   ✗ │ ", fg="red") if is_wrong else style("     │ ", dim=True)) + text


def conversation_block(turns: list[Turn], most_lines: int | None) -> list[str]:
    """Return the lines around the wrong turn, or all of them if `most_lines` is None."""
    lines: list[str] = []
    end = None
    for turn, following in zip(turns, [*turns[1:], None], strict=True):
        *complete, prompt = turn.reply.split("\n")
        if turn.is_wrong and not turn.reply.strip():
            complete, prompt = [_("(nothing)")], ""
        lines += [_line(line, "", turn.is_wrong) for line in complete]
        if following or prompt:
            typed = (following and following.typed) or ""
            lines.append(_line(prompt, typed, turn.is_wrong and not complete))
        if turn.is_wrong:
            end = len(lines) + _LINES_AFTER
    if most_lines:
        gap = [style("     │ …", dim=True)]
        kept = lines[:end]
        before = gap if len(kept) > most_lines else []
        lines = [*before, *kept[-most_lines:], *(gap if len(kept) < len(lines) else [])]
    return [heading(_("The conversation")), *lines]
