"""This module shows broken rules and style findings as text, for a terminal or a pipeline."""

from click import style

from grader.reports.labels import STATUS_SIGNS, out_of
from grader.reports.rule_wording import rule_cost, rule_title, style_title
from grader.reports.terminal.styles import coloured, indented, one_line, paragraph
from grader.results import ExerciseResult, LineNote, RuleResult, Status, StyleResult
from grader.translation import _

_MOST_NOTES = 10


def _notes(notes: list[LineNote]) -> list[str]:
    lines = []
    for note in notes[:_MOST_NOTES]:
        lines += paragraph(": ".join(filter(None, [note.place, note.message])))
        if note.code:
            lines.append(style(f"{note.line:>4} │ ", dim=True) + one_line(note.code))
    if len(notes) > _MOST_NOTES:
        lines.append(style(_("… and more"), dim=True))
    return lines


def explain_rule(outcome: RuleResult) -> list[str]:
    rule = outcome.rule
    title = coloured(one_line(f"✗ {rule_title(rule)}"), Status.FAILED, bold=True)
    body = [*_notes(outcome.notes), *paragraph(rule.text, _("Hint: "))]
    return [f"{title}  {style(rule_cost(rule), dim=True)}", *indented(body)]


def explain_style(outcome: StyleResult) -> list[str]:
    is_full = outcome.score == outcome.max_score
    status = Status.PASSED if is_full else Status.PARTIAL
    title = coloured(f"{STATUS_SIGNS[status]} {style_title(outcome)}", status, bold=True)
    score = style(out_of(outcome.score, outcome.max_score), dim=True)
    return [f"{title}  {score}", *indented(_notes(outcome.notes))]


def explain_writing(result: ExerciseResult) -> list[str]:
    """Return the lines on each broken rule and on any findings, with an empty one after each."""
    parts = [explain_rule(outcome) for outcome in result.rules if outcome.is_broken]
    if result.style and result.style.findings:
        parts.append(explain_style(result.style))
    return [line for part in parts for line in (*part, "")]
