"""This module explains one case: its input, the answers, and what went wrong."""

import shlex

from click import style
from msgspec import structs

from grader.reports.labels import VERDICT_SIGNS, folded_frames, profile_sentences, verdict_label
from grader.reports.terminal import pictures
from grader.reports.terminal.conversations import conversation_block
from grader.reports.terminal.styles import (
    block,
    coloured,
    heading,
    marked_block,
    one_line,
    paragraph,
)
from grader.results import CaseInfo, CaseResult, Frame, SearchProfile, Verdict
from grader.translation import _


def describe_input(case: CaseInfo, most_lines: int | None = 24) -> list[str]:
    parts = [
        (_("Arguments"), shlex.join(case.args)),
        (_("Random seed"), "" if case.seed is None else str(case.seed)),
        (_("Call"), case.call),
        (_("Input"), case.stdin),
    ]
    parts += [(_("File {name}").format(name=name), text) for name, text in case.files.items()]
    return [line for title, text in parts if text for line in block(title, text, most_lines)]


def describe_expected(case: CaseInfo, most_lines: int | None = 24) -> list[str]:
    title = _("One right answer") if case.own_checker else _("Expected")
    parts = {title: case.expected} | {f"{title}: {n}": t for n, t in case.expected_files.items()}
    parts = {name: text for name, text in parts.items() if text}
    if case.expected_stderr is not None:
        parts[_("Expected on standard error")] = case.expected_stderr
    if case.exit_status is not None:
        parts[_("Expected exit status")] = str(case.exit_status)
    return [line for name, text in parts.items() for line in block(name, text, most_lines)]


def _frames(frames: list[Frame]) -> list[str]:
    lines = []
    for frame in frames:
        place = frame.place
        if frame.function not in ("", "<module>"):
            place += _(", in {function}").format(function=frame.function)
        lines += [style(f"  {one_line(place)}", dim=True), f"    │ {one_line(frame.code)}"]
        if folded := folded_frames(frame):
            lines.append(style(f"  {folded}", dim=True))
    return lines


def _answers(case: CaseInfo, result: CaseResult, most_lines: int | None) -> list[str]:
    wrong = result.verdict is Verdict.WRONG_ANSWER
    difference = result.difference
    yours = _("Your answer")
    if difference and most_lines:
        suffix = f": {difference.subject}" if difference.subject else ""
        actual = marked_block(yours + suffix, difference.actual, "red")
        if difference.expected:
            return [*marked_block(_("Expected") + suffix, difference.expected, "green"), *actual]
        return [*describe_expected(case, 8), *actual]
    lines = describe_expected(case, most_lines and 8) if wrong or not most_lines else []
    if result.output or (wrong and not (case.expected_files or result.conversation)):
        lines += block(yours if wrong else _("Output"), result.output, most_lines and 8)
    for name, text in result.written.items():
        lines += block(f"{yours}: {name}", text, most_lines)
    return lines


def explain(title: str, case: CaseInfo, result: CaseResult, *, in_full: bool = False) -> list[str]:
    verdict = result.verdict
    most_lines = None if in_full else 24
    headline = f"{VERDICT_SIGNS[verdict]} {one_line(title)}: {verdict_label(verdict)}"
    sections = [[coloured(headline, verdict, bold=True), *paragraph(result.message)]]
    if result.doubt:
        sections.append(paragraph(result.doubt, _("Note: ")))
    if result.conversation:
        shown = describe_input(structs.replace(case, stdin=""), most_lines)
        shown += conversation_block(result.conversation, most_lines)
        has_wrong_turn = any(turn.is_wrong for turn in result.conversation)
        sections.append(shown if has_wrong_turn else shown + _answers(case, result, most_lines))
    elif verdict is not Verdict.COMPILE_ERROR:
        shown = describe_input(case, most_lines)
        if result.dialogue and (in_full or not result.output):
            shown += block(_("Dialogue, which is not judged"), result.dialogue, most_lines)
        sections.append(shown + _answers(case, result, most_lines))
    if result.stderr:
        sections.append(block(_("Standard error"), result.stderr, most_lines and 8))
    if result.traceback:
        sections.append([heading(_("Where")), *_frames(result.traceback)])
    if result.picture:
        sections.append(pictures.draw(result.picture))
    sections.append([line for hint in result.hints for line in paragraph(hint, _("Hint: "))])
    return [line for section in sections if section for line in (*section, "")]


def describe_profile(profile: SearchProfile | None) -> list[str]:
    if not profile:
        return []
    place = _frames([profile.at]) if profile.at else []
    sentences = paragraph(" ".join(profile_sentences(profile)))
    title = _("Where the search went, in case {name}").format(name=profile.case)
    return [heading(title), *place, *sentences, ""]
