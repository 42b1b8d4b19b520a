"""This module writes the table that `grader grade` ends with."""

from tabulate import tabulate

from grader.reports.labels import STATUS_SIGNS, points, status_label
from grader.reports.terminal.styles import coloured, one_line
from grader.results import ExerciseResult, Results, Status, StudentResult
from grader.text import clip
from grader.translation import _

MOST_ROWS = 60


def _cell(result: ExerciseResult) -> str:
    scored = result.status not in (Status.MISSING, Status.GRADER_ERROR)
    score = points(result.score) if scored else ""
    return coloured(score + STATUS_SIGNS[result.status], result.status)


def _row(student: StudentResult) -> list[str]:
    total = points(student.score) + ("" if student.is_final else "+")
    return [one_line(clip(student.name, 32)), *map(_cell, student.exercises), total]


def _tabulate(rows: list[list[str]], headers: list[str]) -> str:
    alignment = ["left", *["right"] * (len(headers) - 1)]
    return tabulate(rows, headers, disable_numparse=True, colalign=alignment)


def class_table(results: Results) -> str:
    """Return a table with a row for each student, or for each exercise if the class is large."""
    ids = [one_line(exercise.id) for exercise in results.exercises]
    present = {result.status for student in results.students for result in student.exercises}
    statuses = [status for status in Status if status in present]
    if len(results.students) > MOST_ROWS:
        columns = zip(*(student.exercises for student in results.students), strict=True)
        rows = [
            [id_, *(str(sum(result.status is status for result in column)) for status in statuses)]
            for id_, column in zip(ids, columns, strict=True)
        ]
        return _tabulate(rows, [_("Exercise"), *map(status_label, statuses)])
    total = _("of {points}").format(points=points(results.students[0].max_score))
    legend = [f"{coloured(STATUS_SIGNS[s], s)} {status_label(s)}" for s in statuses]
    if not all(student.is_final for student in results.students):
        legend.append(_("+ not final"))
    table = _tabulate(list(map(_row, results.students)), [_("Student"), *ids, total])
    return f"{table}\n\n{'   '.join(legend)}"
