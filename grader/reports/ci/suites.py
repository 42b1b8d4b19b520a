"""This module turns results into test suites. Of a hidden case they hold only the verdict."""

import posixpath
from collections.abc import Iterable, Iterator
from typing import Literal

from click import unstyle
from msgspec import Struct

from grader.notebook_cells import place_in_notebook
from grader.reports.labels import leading_case, name_with_id, out_of, status_label, verdict_label
from grader.reports.redaction import for_student
from grader.reports.rule_wording import rule_title, style_title
from grader.reports.terminal.cases import explain
from grader.reports.terminal.rules import explain_rule, explain_style
from grader.results import (
    CaseInfo,
    CaseResult,
    ExerciseInfo,
    ExerciseResult,
    Frame,
    LineNote,
    Results,
    RuleResult,
    Status,
    StyleResult,
    Verdict,
)
from grader.translation import _

MOST_CASES = 20_000
"""In a class with more than these, a test is a whole exercise, so that the report can be read."""

SuiteOutcome = Literal["passed", "failure", "error", "skipped"]

_OUTCOMES: dict[Verdict, SuiteOutcome] = {
    Verdict.PASSED: "passed",
    Verdict.SKIPPED: "skipped",
    Verdict.GRADER_ERROR: "error",
}


class SuiteCase(Struct):
    """Describes one test, which is usually one case."""

    group: str
    name: str
    outcome: SuiteOutcome
    message: str = ""
    details: str = ""
    time: float = 0
    file: str = ""
    line: int = 0
    leading: bool = False
    """This is the failure to look at first."""
    about_files: bool = False
    """It stands for no case: there is no program, or the right files may not have been graded."""
    about_writing: bool = False
    """It stands for a rule or the style, and not for a case."""

    @property
    def failed(self) -> bool:
        return self.outcome in ("failure", "error")


class Suite(Struct):
    name: str
    entries: list[SuiteCase]
    score: str = ""


def _place(result: ExerciseResult, places: Iterable[Frame | LineNote]) -> tuple[str, int]:
    """Return the file and line of the first place that is in a file that was handed in."""
    for frame in places:
        if frame.file in result.sources:
            is_main = frame.file == next(iter(result.sources))
            if is_main and place_in_notebook(result.sources[frame.file], frame.line):
                break  # The line is not one of the notebook's own file.
            beside = posixpath.join(posixpath.dirname(result.file), frame.file)
            return result.file if is_main else beside, frame.line
    return result.file, 0


def _case_entry(result: ExerciseResult, info: CaseInfo, case: CaseResult) -> SuiteCase:
    entry = SuiteCase(result.id, case.name, _OUTCOMES.get(case.verdict, "failure"), time=case.time)
    entry.file, entry.line = _place(result, reversed(case.traceback))
    if case.verdict is not Verdict.PASSED:
        why = _("This case is hidden.") if info.hidden else case.message
        entry.message = f"{verdict_label(case.verdict)}: {why}".removesuffix(": ")
    if entry.failed and not info.hidden:
        lines = explain(_("Case {name}").format(name=case.name), info, case)
        entry.details = unstyle("\n".join(lines)).rstrip()
    return entry


def _rule_entry(result: ExerciseResult, outcome: RuleResult) -> SuiteCase:
    entry = SuiteCase(result.id, rule_title(outcome.rule), "passed", about_writing=True)
    entry.file, entry.line = _place(result, outcome.notes)
    if outcome.is_broken:
        entry.outcome = "failure" if outcome.costs_points else "skipped"
        entry.message = f"{verdict_label(Verdict.BROKEN_RULE)}: {outcome.notes[0].message}"
        entry.details = unstyle("\n".join(explain_rule(outcome)))
        entry.leading = True
    elif outcome.doubt:
        entry.outcome, entry.message = "skipped", outcome.doubt
    return entry


def _style_entry(result: ExerciseResult, style: StyleResult) -> SuiteCase:
    entry = SuiteCase(result.id, _("Style"), "passed", about_writing=True)
    entry.file, entry.line = _place(result, style.notes)
    if style.findings or not style.linter:
        entry.outcome = "failure" if style.costs_points else "skipped"
        entry.message = style_title(style)
        entry.details = unstyle("\n".join(explain_style(style)))
    return entry


def exercise_entries(info: ExerciseInfo, result: ExerciseResult) -> Iterator[SuiteCase]:
    """Yield a test for each case and rule. Both arguments must come from `for_student`."""
    lead = leading_case(info, result)
    for index, (case, outcome) in enumerate(zip(info.cases, result.cases, strict=False)):
        if not case.dropped:
            entry = _case_entry(result, case, outcome)
            entry.leading = index == lead
            yield entry
    yield from (_rule_entry(result, outcome) for outcome in result.rules)
    if result.style:
        yield _style_entry(result, result.style)
    if result.files_in_doubt or not (result.cases or (result.by_hand and result.is_right)):
        message = result.doubt or " ".join(result.notes) or _("No program was handed in.")
        entry = SuiteCase(result.id, _("files"), "failure", message, file=result.file)
        entry.leading = entry.about_files = True
        yield entry


def own_suites(results: Results) -> list[Suite]:
    """Return a suite for each exercise. `results` must come from `for_student`."""
    return [
        Suite(
            f"{info.id} {info.title}",
            list(exercise_entries(info, result)),
            out_of(result.score, result.max_score),
        )
        for info, result in zip(results.exercises, results.students[0].exercises, strict=True)
    ]


def _whole_exercise(info: ExerciseInfo, result: ExerciseResult) -> Iterator[SuiteCase]:
    outcome: SuiteOutcome = "error" if result.status is Status.GRADER_ERROR else "failure"
    message = f"{status_label(result.status)}: {out_of(result.score, result.max_score)}"
    yield SuiteCase(info.id, info.title, "passed" if result.is_right else outcome, message)


def class_suites(results: Results) -> list[Suite]:
    """Return a suite for each student."""
    cases = len(results.students) * sum(len(info.cases) for info in results.exercises)
    entries_of = exercise_entries if cases <= MOST_CASES else _whole_exercise
    suites = []
    for student in results.students:
        own = for_student(results, student)
        pairs = zip(own.exercises, own.students[0].exercises, strict=True)
        entries = [entry for pair in pairs for entry in entries_of(*pair)]
        for entry in entries:
            entry.group, entry.file = f"{student.id}.{entry.group}", ""
        score = out_of(student.score, student.max_score) + ("" if student.is_final else "+")
        suites.append(Suite(name_with_id(student.name, student.id), entries, score))
    return suites
