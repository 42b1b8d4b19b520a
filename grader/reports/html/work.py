"""One student's work as markup: the same on the student's page and in the class report."""

from collections.abc import Hashable, Iterator

from markupsafe import Markup
from msgspec import Struct

from grader.reports import labels
from grader.reports.html import verbatim
from grader.reports.html.rendering import address, render, score
from grader.results import (
    CaseInfo,
    CaseResult,
    ExerciseInfo,
    ExerciseResult,
    GroupInfo,
    Results,
    Status,
    StudentResult,
    Verdict,
)
from grader.translation import _

_REMEMBERED = 5000


class Row(Struct):
    address: str
    heading: Markup
    time: str
    explanation: Markup | None
    """None for a case that is hidden from the reader."""
    is_open: bool


class Group(Struct):
    title: str
    score: str
    rows: list[Row]


def _first_to_read(info: ExerciseInfo, result: ExerciseResult) -> int | None:
    quiet = (Verdict.PASSED, Verdict.SKIPPED)
    failed = (index for index, case in enumerate(result.cases) if case.verdict not in quiet)
    lead = labels.leading_case(info, result)
    return next(failed, None) if lead is None else lead


def _title(group: GroupInfo) -> str:
    remarks = {_("hard"): group.hard, _("all or nothing"): group.all_or_nothing}
    title = verbatim.name(group.name) or _("Cases")
    return " · ".join([title, *(remark for remark, holds in remarks.items() if holds)])


class Work:
    """For the student, from results that have been through `for_student`."""

    is_for_teacher = False

    def __init__(self, results: Results) -> None:
        self._exercises = results.exercises
        # Most cases pass, and most of those alike.
        self._passes: dict[Hashable, Markup] = {}
        self._headings: dict[tuple[int, Verdict], Markup] = {}

    def of(self, student: StudentResult) -> Markup:
        pairs = list(zip(self._exercises, student.exercises, strict=True))
        return render("work.html", work=self, student=student, pairs=pairs, base=self.base(student))

    def base(self, student: StudentResult) -> str:
        """What the addresses of the student's exercises begin with."""
        return "exercise"

    def common(self, template: str, subject: object) -> Markup:
        """A part that is the same for every student."""
        return render(template, subject=subject)

    def actual_title(self) -> str:
        return _("Your answer")

    def is_open(self, info: ExerciseInfo, result: ExerciseResult) -> bool:
        has_news = result.mark or result.notes or info.withheld_cases
        is_plain = result.status in (Status.PASSED, Status.MISSING) and not has_news
        return len(self._exercises) == 1 or not is_plain

    def is_judged(self, result: ExerciseResult) -> bool:
        """Whether the points from the cases stand, whatever else remains to be marked."""
        has_error = any(case.verdict is Verdict.GRADER_ERROR for case in result.cases)
        return not has_error and (result.status.is_final or not result.doubt)

    def standing(self, info: ExerciseInfo, result: ExerciseResult) -> str:
        pairs = zip(info.cases, result.cases, strict=False)
        verdicts = [outcome.verdict for case, outcome in pairs if not case.dropped]
        tally = _("{passed} of {count} cases passed")
        is_plain = result.status.is_final and verdicts
        remarks = {
            labels.status_label(result.status): not is_plain,
            tally.format(passed=verdicts.count(Verdict.PASSED), count=len(verdicts)): verdicts,
            _("hidden cases remain"): info.withheld_cases,
            _("bonus"): info.bonus,
        }
        return " · ".join(remark for remark, holds in remarks.items() if holds)

    def groups(self, info: ExerciseInfo, result: ExerciseResult) -> Iterator[Group]:
        lead = None if result.is_all_passed else _first_to_read(info, result)
        rows: dict[str, list[Row]] = {group.name: [] for group in info.groups}
        for index, (case, outcome) in enumerate(zip(info.cases, result.cases, strict=False)):
            rows[case.group].append(self._row(case, outcome, index == lead))
        is_judged = self.is_judged(result)
        scores = {
            group.name: f"{score(group.score, is_judged)} / {labels.points(group.max_score)}"
            for group in result.groups
        }
        for group in info.groups:
            if rows[group.name]:
                yield Group(_title(group), scores.get(group.name, ""), rows[group.name])

    def _row(self, case: CaseInfo, outcome: CaseResult, is_open: bool) -> Row:
        key = id(case), outcome.verdict
        if key not in self._headings:
            self._headings[key] = render("heading.html", case=case, verdict=outcome.verdict)
        is_shown = self.is_for_teacher or not case.hidden
        explanation = self.explanation(case, outcome) if is_shown else None
        time = f"{outcome.time:.3f} s" if outcome.time else ""
        return Row(address(case.name), self._headings[key], time, explanation, is_open)

    def explanation(self, case: CaseInfo, outcome: CaseResult) -> Markup:
        if outcome.verdict is not Verdict.PASSED:
            return render("case.html", work=self, case=case, outcome=outcome)
        key = id(case), outcome.output, outcome.dialogue, outcome.stderr, *outcome.written.items()
        if key not in self._passes:
            if len(self._passes) == _REMEMBERED:
                self._passes.clear()
            self._passes[key] = render("case.html", work=self, case=case, outcome=outcome)
        return self._passes[key]

    def faulty_lines(self, result: ExerciseResult, file: str) -> set[int]:
        """Where the program crashed, or stood when its time ran out."""
        frames = [case.traceback[-1] for case in result.cases if case.traceback]
        frames += [result.profile.at] if result.profile and result.profile.at else []
        return {frame.line for frame in frames if frame.file == file}


class ClassWork(Work):
    """For the teacher. Common parts are written once, and the page's script fills them in."""

    is_for_teacher = True

    def __init__(self, results: Results) -> None:
        super().__init__(results)
        self.parts: list[str] = []
        self._references: dict[tuple[str, int], Markup] = {}

    def base(self, student: StudentResult) -> str:
        return address("student", student.id)

    def common(self, template: str, subject: object) -> Markup:
        key = template, id(subject)
        if key not in self._references:
            self._references[key] = Markup(f"<!--{len(self.parts)}-->")
            self.parts.append(str(super().common(template, subject)))
        return self._references[key]

    def actual_title(self) -> str:
        return _("Actual")

    def is_open(self, info: ExerciseInfo, result: ExerciseResult) -> bool:
        """The link that the teacher follows opens the exercise that it names."""
        return len(self._exercises) == 1
