"""This module writes one student's results as Gradescope's results.json."""

from collections.abc import Iterator
from typing import Any

import msgspec
from click import unstyle

from grader.errors import GraderError
from grader.reports import labels
from grader.reports.rule_wording import rule_title
from grader.reports.terminal import cases
from grader.reports.terminal.rules import explain_rule, explain_style
from grader.results import CaseInfo, CaseResult, ExerciseInfo, ExerciseResult, Results, Verdict
from grader.translation import _

Test = dict[str, Any]
Pairs = list[tuple[CaseInfo, CaseResult]]


def _verdicts(pairs: Pairs) -> list[str]:
    return [
        f"{labels.VERDICT_SIGNS[r.verdict]} {case.name}: {labels.verdict_label(r.verdict)}"
        for case, r in pairs
    ]


def _test(name: str, lines: list[str], visibility: str, passed: bool) -> Test:
    status = "passed" if passed else "failed"
    output = unstyle("\n".join(lines)).rstrip()
    return {"name": name, "output": output, "visibility": visibility, "status": status}


def _group_tests(info: ExerciseInfo, result: ExerciseResult, hidden: str) -> Iterator[Test]:
    for group, earned in zip(info.groups, result.groups, strict=True):
        pairs = [p for p in zip(info.cases, result.cases, strict=True) if p[0].group == group.name]
        secret = any(case.hidden for case, _result in pairs)
        passed = all(outcome.verdict is Verdict.PASSED for _case, outcome in pairs)
        name = f"{info.id} {info.title}: {group.name}".removesuffix(": ")
        test = _test(name, _verdicts(pairs), hidden if secret else "visible", passed)
        yield test | {"score": earned.score, "max_score": 0 if info.bonus else earned.max_score}


def _tests(info: ExerciseInfo, result: ExerciseResult, hidden: str) -> Iterator[Test]:
    name = f"{info.id} {info.title}"
    notes = [note for note in (result.doubt, *result.notes) if note]
    if result.by_hand:
        yield _test(name, [_("Your teacher marks this."), *notes], "visible", result.is_right)
        return
    if not result.cases:
        file = info.module + info.endings[0]
        missing = _("No file named {file} was handed in.").format(file=file)
        most = 0 if info.bonus else float(info.automatic_max)
        yield _test(name, [missing, *notes], "visible", False) | {"score": 0, "max_score": most}
        return
    lines = [_("The public cases pass.")]
    if (lead := labels.leading_case(info, result)) is not None:
        case = info.cases[lead]
        lines = cases.explain(_("Case {name}").format(name=case.name), case, result.cases[lead])
        lines += cases.describe_profile(result.profile)
    yield _test(name, [result.file, *notes, "", *lines], "visible", lead is None)
    if example := result.counterexample:
        title = _("A small input that fails too")
        lines = cases.explain(title, example.case, example.result)
        # Where only hidden cases fail, the example itself would say so.
        yield _test(f"{name}: {title}", lines, hidden if lead is None else "visible", False)
    for outcome in result.rules:
        lines = explain_rule(outcome) if outcome.is_broken else [outcome.doubt]
        yield _test(f"{name}: {rule_title(outcome.rule)}", lines, "visible", not outcome.is_broken)
    if style := result.style:
        test = _test(f"{name}: {_('Style')}", explain_style(style), "visible", not style.findings)
        yield test | {"score": style.score, "max_score": 0 if info.bonus else style.max_score}
    yield from _group_tests(info, result, hidden)


def check_gradable(results: Results) -> None:
    """Raise any grader error. Gradescope gives no zero for a run that writes no results."""
    for result in results.students[0].exercises:
        for case in result.cases:
            if case.verdict is Verdict.GRADER_ERROR:
                raise GraderError(f"{result.id}: {case.message}")


def gradescope_results(results: Results, hidden: str) -> bytes:
    """Return the file's contents. `results` must come from `for_student`."""
    [student] = results.students
    pairs = zip(results.exercises, student.exercises, strict=True)
    return msgspec.json.encode(
        {
            "score": student.score,  # The tests' scores are rounded, so their sum may be off.
            "output": "\n".join(student.notes),
            "output_format": "text",
            "test_output_format": "text",
            "test_name_format": "text",
            "stdout_visibility": "hidden",
            "tests": [test for info, result in pairs for test in _tests(info, result, hidden)],
        }
    )
