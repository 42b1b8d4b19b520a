"""This module writes what `grader list` and `grader show` print."""

from tabulate import tabulate

from grader.reports.labels import points
from grader.reports.rule_wording import rule_cost, rule_title
from grader.reports.terminal.cases import describe_expected, describe_input
from grader.reports.terminal.styles import heading, indented, one_line, safe
from grader.results import ExerciseInfo, GroupInfo
from grader.translation import _

EXAMPLES = 2


def _files(info: ExerciseInfo) -> str:
    return one_line(info.module + " / ".join(info.endings))


def exercise_list(title: str, exercises: list[ExerciseInfo]) -> str:
    rows = [
        [
            one_line(info.id),
            one_line(info.title),
            _files(info),
            str(sum(not case.hidden for case in info.cases)),
            str(sum(case.hidden for case in info.cases) + info.withheld_cases),
            ("+" if info.bonus else "") + points(info.max_score + info.withheld_points),
        ]
        for info in exercises
    ]
    headers = [_("Id"), _("Exercise"), _("File"), _("Public"), _("Hidden"), _("Points")]
    alignment = ["left"] * 3 + ["right"] * 3
    table = tabulate(rows, headers, disable_numparse=True, colalign=alignment)
    return f"{heading(title)}\n\n{table}"


def _group_row(info: ExerciseInfo, group: GroupInfo) -> list[str]:
    cases = [case for case in info.cases if case.group == group.name]
    remarks = {
        _("hidden"): all(case.hidden for case in cases),
        _("hard"): group.hard,
        _("all or nothing"): group.all_or_nothing,
        _("after {groups}").format(groups=", ".join(group.requires)): bool(group.requires),
    }
    return [
        one_line(group.name) or "–",
        str(len(cases)),
        points(group.points),
        f"{cases[0].time_limit:g} s, {cases[0].memory_limit:g} MiB",
        one_line(", ".join(remark for remark, holds in remarks.items() if holds)),
    ]


def exercise_page(info: ExerciseInfo, statement: str) -> str:
    lines = [heading(f"{info.id} {info.title}"), _("Hand in {file}.").format(file=_files(info)), ""]
    if statement:
        text = statement.strip().expandtabs(4).split("\n")
        lines += [*(heading(t.lstrip("# ")) if t.startswith("#") else safe(t) for t in text), ""]
    for case in [case for case in info.cases if not case.hidden][:EXAMPLES]:
        lines.append(heading(_("Example: {name}").format(name=case.name)))
        lines += [*indented(describe_input(case) + describe_expected(case)), ""]
    if info.rules:
        rules = [one_line(f"{rule_title(r)} ({rule_cost(r)}) {r.text}".strip()) for r in info.rules]
        lines += [heading(_("Rules")), *indented(rules), ""]
    rows = [_group_row(info, group) for group in info.groups]
    if info.withheld_points:
        rows.append(["–", str(info.withheld_cases), points(info.withheld_points), "", _("hidden")])
    if info.style_points:
        rows.append([_("Style"), "", points(info.style_points), "", ""])
    if info.review:
        file = one_line(info.review.file) or "–"
        rows.append([file, "", points(info.review.points), "", _("marked by the teacher")])
    headers = [_("Group"), _("Cases"), _("Points"), _("Limits"), ""]
    lines.append(tabulate(rows, headers, disable_numparse=True))
    if info.withheld_cases:
        note = _("Your teacher also runs hidden cases: {count}.")
        lines.append(note.format(count=info.withheld_cases))
    return "\n".join(lines)
