"""This module words rules, style and their outcomes the same way for every kind of report."""

from grader.reports.labels import points
from grader.results import RuleInfo, StyleResult
from grader.translation import _


def rule_title(rule: RuleInfo) -> str:
    title = _("Required: {terms}") if rule.is_required else _("Not allowed: {terms}")
    return title.format(terms=", ".join(rule.terms))


def rule_cost(rule: RuleInfo) -> str:
    """Say what breaking the rule costs."""
    if rule.points is None:
        return _("fails the exercise")
    if not rule.points:
        return _("costs no points")
    return _("costs {points} of the points").format(points=points(rule.points))


def style_title(style: StyleResult) -> str:
    if not style.linter:
        return _("Style")
    return _("Style by {linter}. Findings: {count}").format(
        linter=style.linter, count=style.findings
    )
