"""What the terminal says after a class is graded or exported: plain lines, not yet made safe."""

from collections.abc import Iterator

from grader.marking.marks_file.row_ranges import row_ranges
from grader.reports.labels import points, status_label
from grader.results import Results, Status
from grader.text import clip
from grader.translation import _
from grader.workflows.report_folder.changes import Change, Changes, ExerciseScore
from grader.workflows.report_folder.publishing import Publication

MOST_CHANGES = 200
MOST_NOTES = 10
MOST_NAMES = 12


def some(names: list[str]) -> str:
    shown = "; ".join(clip(name, 40) for name in names[:MOST_NAMES])
    more = _("{names} and {count} more").format(names=shown, count=len(names) - MOST_NAMES)
    return more if len(names) > MOST_NAMES else shown


def _standing(standing: ExerciseScore, other: ExerciseScore) -> str:
    if not standing.has_score:
        return status_label(standing.status)
    if standing.max_score != other.max_score:
        return f"{points(standing.score)}/{points(standing.max_score)}"
    if other.has_score and standing.score == other.score:
        return f"{points(standing.score)} ({status_label(standing.status)})"
    return points(standing.score)


def _change(change: Change) -> str:
    parts = [
        f"{new.id}: {_standing(old, new)} → {_standing(new, old)}" for old, new in change.exercises
    ]
    if len(set(change.grades)) > 1:
        old, new = (grade or "–" for grade in change.grades)
        parts.append(_("grade: {old} → {new}").format(old=old, new=new))
    who = change.name if change.name == change.id else f"{change.name} ({change.id})"
    return f"  {who}   {'; '.join(parts)}"


def change_lines(changes: Changes) -> Iterator[str]:
    if changes.changed:
        yield _("Students whose marks changed: {count}").format(count=len(changes.changed))
    else:
        yield _("No marks changed.")
    yield from map(_change, changes.changed[:MOST_CHANGES])
    if len(changes.changed) > MOST_CHANGES:
        yield "  …"
    if changes.added:
        yield _("New: {names}").format(names=some(changes.added))
    if changes.removed:
        yield _("No longer here: {names}").format(names=some(changes.removed))
    if changes.left_out:
        line = _("Graded last time but not now, and so left out of the totals: {names}")
        yield line.format(names=some(changes.left_out))


def intake_warnings(results: Results) -> Iterator[str]:
    yield from results.notes[:MOST_NOTES]
    if len(results.notes) > MOST_NOTES:
        yield _("The report lists {count} more notes.").format(
            count=len(results.notes) - MOST_NOTES
        )
    if absent := [student.name for student in results.students if student.is_absent]:
        yield _("Handed in nothing: {names}").format(names=some(absent))
    unused = [
        student.name
        for student in results.students
        if student.notes and not student.is_absent
        if all(result.status is Status.MISSING for result in student.exercises)
    ]
    if unused:
        yield _("Handed in files, but none fits an exercise: {names}").format(names=some(unused))


def marks_line(publication: Publication) -> str:
    if not publication.rows_to_fill:
        return _("Marks: {file}").format(file=publication.marks)
    line = _("Marks: {file}. Rows to fill in: {rows}")
    return line.format(file=publication.marks, rows=row_ranges(publication.rows_to_fill))
