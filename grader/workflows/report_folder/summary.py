"""These functions word what a grading or an export has done. The lines are not yet made safe."""

from collections.abc import Iterator

from grader.results import Results, Status
from grader.text import clip, row_ranges
from grader.translation import _
from grader.workflows.report_folder.publishing import Publication

MOST_CHANGES = 200
MOST_NOTES = 10
MOST_NAMES = 12


def _name_list(names: list[str]) -> str:
    shown = "; ".join(clip(name, 40) for name in names[:MOST_NAMES])
    more = _("{names} and {count} more").format(names=shown, count=len(names) - MOST_NAMES)
    return more if len(names) > MOST_NAMES else shown


def change_lines(publication: Publication) -> Iterator[str]:
    """Compare the results with those that were there before, which must have students."""
    changed, before, now = publication.changed_marks, publication.before, publication.results
    if changed:
        yield _("Students whose marks changed: {count}").format(count=len(changed))
    else:
        yield _("No marks changed.")
    yield from changed[:MOST_CHANGES]
    if len(changed) > MOST_CHANGES:
        yield "  …"
    old_ids, new_ids = {s.id for s in before.students}, {s.id for s in now.students}
    if added := [student.name for student in now.students if student.id not in old_ids]:
        yield _("New: {names}").format(names=_name_list(added))
    if removed := [student.name for student in before.students if student.id not in new_ids]:
        yield _("No longer here: {names}").format(names=_name_list(removed))
    graded = {info.id for info in now.exercises}
    if left_out := [score.id for score in before.students[0].exercises if score.id not in graded]:
        line = _("Graded last time but not now, and so left out of the totals: {names}")
        yield line.format(names=_name_list(left_out))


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
