"""This module renders one student's work, both for the student's page and for the class report."""

import os
from collections.abc import Iterator

from markupsafe import Markup
from msgspec import Struct, structs
from msgspec.msgpack import encode

from grader.reports import labels
from grader.reports.html import verbatim
from grader.reports.html.readers import Reader
from grader.reports.html.rendering import render, score
from grader.results import ExerciseInfo, ExerciseResult, GroupInfo, StudentResult, Verdict
from grader.translation import _, current_language

_TIME_GOES_HERE = '<span class="time">'
# No program can print it by chance or by design.
_DIALOGUE_GOES_HERE = os.urandom(16).hex()


class GroupView(Struct):
    title: str
    score: str
    rows: Markup


def _title(group: GroupInfo) -> str:
    title = verbatim.name(group.name) or _("Cases")
    remarks = {_("hard"): group.hard, _("all or nothing"): group.all_or_nothing}
    return " · ".join([title, *(remark for remark, holds in remarks.items() if holds)])


class ExerciseView:
    """Answers what the template work.html asks about one exercise."""

    def __init__(self, info: ExerciseInfo, reader: Reader) -> None:
        self.info, self._reader = info, reader
        self._keys = [encode((current_language(), info.id, case)) for case in info.cases]
        self._titles = {group.name: _title(group) for group in info.groups}

    def is_judged(self, result: ExerciseResult) -> bool:
        """Tell whether the points from the cases stand, whatever else remains to be marked."""
        has_error = Verdict.GRADER_ERROR in self._verdicts(result)
        return not has_error and (result.status.is_final or not result.doubt)

    def only_hidden_fail(self, result: ExerciseResult) -> bool:
        lead = labels.first_to_read(self.info, result)
        return lead is not None and self.info.cases[lead].hidden and self.is_judged(result)

    def status_text(self, result: ExerciseResult) -> str:
        verdicts = self._verdicts(result)
        tally = _("{passed} of {count} cases passed")
        tally = tally.format(passed=verdicts.count(Verdict.PASSED), count=len(verdicts))
        remarks = {
            labels.status_label(result.status): not (result.status.is_final and verdicts),
            tally: verdicts and Verdict.GRADER_ERROR not in verdicts,
            _("broken rule"): any(outcome.is_broken for outcome in result.rules),
            _("hidden cases remain"): self.info.withheld_cases,
            _("bonus"): self.info.bonus,
        }
        return " · ".join(remark for remark, holds in remarks.items() if holds)

    def groups(self, result: ExerciseResult) -> Iterator[GroupView]:
        rows: dict[str, list[str]] = {}
        for case, row in zip(self.info.cases, self._rows(result), strict=False):
            rows.setdefault(case.group, []).append(row)
        is_judged = self.is_judged(result)
        scores = {
            group.name: f"{score(group.score, is_judged)} / {labels.points(group.max_score)}"
            for group in result.groups
        }
        for name, own in rows.items():
            yield GroupView(self._titles[name], scores.get(name, ""), Markup("".join(own)))

    def faulty_lines(self, result: ExerciseResult, file: str) -> set[int]:
        """Return the lines where the program crashed or ran out of time, or that have a remark."""
        frames = [case.traceback[-1] for case in result.cases if case.traceback]
        if result.profile and result.profile.at:
            frames.append(result.profile.at)
        notes = [note for outcome in result.rules for note in outcome.notes]
        notes += result.style.notes if result.style else []
        noted = {note.line for note in notes if note.file == file}
        return noted | {frame.line for frame in frames if frame.file == file}

    def _verdicts(self, result: ExerciseResult) -> list[Verdict]:
        pairs = zip(self.info.cases, result.cases, strict=False)
        return [outcome.verdict for case, outcome in pairs if not case.dropped]

    def _rows(self, result: ExerciseResult) -> Iterator[str]:
        """Yield each case's row. Equal rows are rendered once, and get times and prompts after."""
        reader, lead = self._reader, labels.first_to_read(self.info, result)
        for index, outcome in enumerate(result.cases):
            dialogue = outcome.dialogue and _DIALOGUE_GOES_HERE
            general = structs.replace(outcome, time=0, memory=0, dialogue=dialogue)
            key = self._keys[index], encode(general), index == lead
            if not (row := reader.rows.get(key)):
                markup = render(
                    "row.html",
                    reader=reader,
                    exercise=self.info.id,
                    case=self.info.cases[index],
                    outcome=general,
                    is_open=index == lead,
                )
                before, place, after = str(markup).partition(_TIME_GOES_HERE)
                row = reader.remember(key, (before + place, after))
            before, after = row
            if dialogue:
                after = after.replace(dialogue, verbatim.verbatim(outcome.dialogue))
            yield f"{before}{outcome.time:.3f} s{after}" if outcome.time else before + after


class WorkView:
    """Renders all of a student's exercises for one kind of reader."""

    def __init__(self, exercises: list[ExerciseInfo], reader: Reader) -> None:
        self._reader = reader
        self._views = [ExerciseView(info, reader) for info in exercises]

    def of(self, student: StudentResult) -> Markup:
        pairs = list(zip(self._views, student.exercises, strict=True))
        return render("work.html", reader=self._reader, student=student, pairs=pairs)
