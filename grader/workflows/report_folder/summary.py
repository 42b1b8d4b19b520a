"""These functions word what a grading or an export has done. The lines are not yet made safe."""

from collections.abc import Iterator

from grader.reports.labels import name_with_id, out_of, points, status_label
from grader.results import Results, Status
from grader.text import clip, row_ranges
from grader.translation import _
from grader.workflows.report_folder.changes import Change, Changes, ExerciseScore
from grader.workflows.report_folder.publishing import Publication

MOST_CHANGES = 200
MOST_NOTES = 10
MOST_NAMES = 12


def _name_list(names: list[str]) -> str:
    shown = "; ".join(clip(name, 40) for name in names[:MOST_NAMES])
    more = _("{names} and {count} more").format(names=shown, count=len(names) - MOST_NAMES)
    return more if len(names) > MOST_NAMES else shown


def _score_text(score: ExerciseScore, other: ExerciseScore) -> str:
    if not score.has_score:
        return status_label(score.status)
    if score.max_score != other.max_score:
        return out_of(score.score, score.max_score)
    if other.has_score and score.score == other.score:
        return f"{points(score.score)} ({status_label(score.status)})"
    return points(score.score)


def _change(change: Change) -> str:
    parts = [
        f"{new.id}: {_score_text(old, new)} → {_score_text(new, old)}"
        for old, new in change.exercises
    ]
    if len(set(change.grades)) > 1:
        old, new = (grade or "–" for grade in change.grades)
        parts.append(_("grade: {old} → {new}").format(old=old, new=new))
    return f"  {name_with_id(change.name, change.id)}   {'; '.join(parts)}"


def change_lines(changes: Changes) -> Iterator[str]:
    if changes.changed:
        yield _("Students whose marks changed: {count}").format(count=len(changes.changed))
    else:
        yield _("No marks changed.")
    yield from map(_change, changes.changed[:MOST_CHANGES])
    if len(changes.changed) > MOST_CHANGES:
        yield "  …"
    if changes.added:
        yield _("New: {names}").format(names=_name_list(changes.added))
    if changes.removed:
        yield _("No longer here: {names}").format(names=_name_list(changes.removed))
    if changes.left_out:
        line = _("Graded last time but not now, and so left out of the totals: {names}")
        yield line.format(names=_name_list(changes.left_out))


def intake_warnings(results: Results) -> Iterator[str]:
    yield from results.notes[:MOST_NOTES]
    if len(results.notes) > MOST_NOTES:
        line = _("The report lists {count} more notes.")
        yield line.format(count=len(results.notes) - MOST_NOTES)
    if absent := [student.name for student in results.students if student.is_absent]:
        yield _("Handed in nothing: {names}").format(names=_name_list(absent))
    unused = [
        student.name
        for student in results.students
        if student.notes and not student.is_absent
        if all(result.status is Status.MISSING for result in student.exercises)
    ]
    if unused:
        yield _("Handed in files, but none fits an exercise: {names}").format(
            names=_name_list(unused)
        )


def marks_line(publication: Publication) -> str:
    if not publication.rows_to_fill:
        return _("Marks: {file}").format(file=publication.marks)
    line = _("Marks: {file}. Rows to fill in: {rows}")
    return line.format(file=publication.marks, rows=row_ranges(publication.rows_to_fill))
