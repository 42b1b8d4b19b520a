"""Bringing the report folder up to date with new results, or with new marks."""

from pathlib import Path

from msgspec import Struct

from grader.classwork.changes import Changes, EarlierResults, Snapshot, compare, snapshot_of
from grader.errors import InputError
from grader.locking import turn_at
from grader.marks.applying import apply_marks
from grader.marks.asking import ask
from grader.marks.entries import read_marks
from grader.marks.resolving import check_agreement, resolve
from grader.marks.versions import Versions
from grader.marks.worths import read_worths
from grader.reports import results_file
from grader.reports.html.pages import write_class_report
from grader.results import Marking, Results
from grader.translation import _, set_language

REPORT = "report.html"
MARKS = "marks.csv"


class Publication(Struct, kw_only=True):
    results: Results
    report: Path
    marks: Path
    rows_to_fill: list[int]
    """In the marks file."""
    changes: Changes | None
    """Since the results that were there before, if any were."""
    warnings: list[str]
    own_files: list[Path]
    """What an export must not overwrite."""


def marks_path(out: Path, marking: Marking) -> Path:
    return out / marking.file


def _settle(results: Results, marking: Marking, out: Path, before: Snapshot) -> Publication:
    """The marks are read afresh, since the teacher may have typed more while programs ran."""
    with turn_at(file := marks_path(out, marking)):
        marks = read_marks(file)
        names = {student.id: student.name for student in results.students}
        resolved = resolve(marks, names, results.exercises, marking)
        versions, current, shown = Versions(file), snapshot_of(results), before.fingerprints()
        versions.fill_in(resolved, {p: shown.get(p, v) for p, v in current.fingerprints().items()})
        check_agreement(marks, resolved)
        asked = ask(marks, resolved, apply_marks(results, resolved, marking.policy))
        versions.save()
    return Publication(
        results=results,
        report=out / REPORT,
        marks=file,
        rows_to_fill=asked.rows,
        changes=compare(before, snapshot_of(results)),
        own_files=[file, out / REPORT, out / results_file.NAME],
        warnings=resolved.warnings + asked.warnings,
    )


def _write(results: Results, out: Path) -> None:
    results_file.write_results(results, out / results_file.NAME)
    write_class_report(results, out / REPORT)


def publish(results: Results, marking: Marking, out: Path, earlier: EarlierResults) -> Publication:
    results.marking = marking
    with turn_at(out / results_file.NAME):
        publication = _settle(results, marking, out, earlier.snapshot())
        _write(results, out)
    return publication


def _marks_of(results: Results) -> list[object]:
    return [(s.doubt, s.comment, [result.mark for result in s.exercises]) for s in results.students]


def refresh(out: Path) -> Publication:
    """Count what the teacher has typed since the class was graded. No program is run."""
    if not (file := out / results_file.NAME).is_file():
        cause = _("There are no results in {folder}. Run “grader grade” first, or name --report.")
        raise InputError(cause.format(folder=out))
    with turn_at(file):
        results = results_file.read_results(file)
        set_language(results.language)
        marking, earlier = results.marking or Marking(MARKS), _marks_of(results)
        marks = read_marks(marks_path(out, marking))
        if results.marking and not marks.table:
            cause = _("{file} is gone or empty. Put it back, or run “grader grade” to start anew.")
            raise InputError(cause.format(file=marks.path))
        if read_worths(marks, marking.exercises, results.exercises) != marking.worths:
            cause = _("{file} has new points for cases. Run “grader grade” again to count them.")
            raise InputError(cause.format(file=marks.path))
        publication = _settle(results, marking, out, snapshot_of(results))
        if _marks_of(results) != earlier:
            _write(results, out)
    return publication
