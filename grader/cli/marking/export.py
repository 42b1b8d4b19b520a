from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from grader.cli import options
from grader.cli.marking import gradescope
from grader.errors import InputError
from grader.translation import _, set_language, system_language
lazy from grader.reports.exports.canvas import write_canvas
lazy from grader.reports.exports.export import Export
lazy from grader.reports.exports.feedback import write_feedback
lazy from grader.reports.exports.gradebook import ScoreOptions
lazy from grader.reports.exports.moodle import write_moodle
lazy from grader.reports.exports.spreadsheets import write_csv, write_xlsx
lazy from grader.reports.terminal.styles import one_line
lazy from grader.results import Results
lazy from grader.sheets.reading import read_roster
lazy from grader.sheets.table import local_separator
lazy from grader.workflows.report_folder.locating import report_folder
lazy from grader.workflows.report_folder.publishing import refresh
lazy from grader.workflows.report_folder.summary import change_lines, marks_line

Command = Callable[..., None]

_assignment = click.option(
    "--assignment", default="", metavar="NAME", help="The --assignment of “grader grade”."
)
_points = click.option(
    "--points",
    type=click.Choice(["scaled", "raw", "pass-fail"]),
    default="scaled",
    show_default=True,
    help="Scaled to the assignment's maximum; as they are; or all or none, by the pass mark.",
)
_zero_absent = click.option(
    "--zero-absent", is_flag=True, help="Give 0 to those who handed in nothing."
)
_allow_lower = click.option(
    "--allow-lower", is_flag=True, help="Also write grades that are below those in the sheet."
)


def _folder_options(name: str) -> Callable[[Command], Command]:
    """Add the options that say which report is read, and where the file called `name` goes."""
    hint = f"Default: {name} in the report's folder."
    to = click.option("--to", type=options.PATH, metavar="FILE", help=hint)
    return lambda command: options.report(_assignment(to(command)))


def _scoring_options(command: Command) -> Command:
    return _points(_zero_absent(_allow_lower(command)))


class _Report:
    """Brings a report folder up to date with the teacher's marks, and exports from it."""

    def __init__(self, out: Path, assignment: str) -> None:
        set_language(system_language())
        self._out, self._assignment = out, assignment
        self._folder = report_folder(out, assignment)
        self._publication = refresh(self._folder)
        marking = self._publication.results.marking
        names = (marking.assignment_title, marking.assignment) if marking else ()
        self.assignment_names = [name for name in names if name]

    def check_assignment(self) -> None:
        """Refuse to pass off other results as those of an assignment that has none."""
        if self._folder == self._out and self._assignment not in ("", *self.assignment_names):
            cause = _("{folder} has no results for the assignment “{name}”. Grade it first.")
            raise InputError(cause.format(folder=self._out, name=self._assignment))

    def export(
        self,
        to: Path | None,
        name: str,
        write: Callable[[Results, Path], Export],
        sheet: Path | None = None,
    ) -> None:
        """Write the file, at `to` or else under `name` in the folder, and tell the teacher."""
        publication, file = self._publication, to or self._folder / name
        options.refuse_overwriting(file, filter(None, [*publication.own_files, sheet]))
        if publication.changes and publication.changes.changed:
            click.echo("\n".join(map(one_line, change_lines(publication.changes))))
        export = write(publication.results, file)
        for warning in (*publication.warnings, *export.lines()):
            click.secho(one_line(warning), fg="yellow")
        if publication.rows_to_fill:
            click.echo(one_line(marks_line(publication)))
        ids = ", ".join(info.id for info in publication.results.exercises)
        done = _("Wrote {file}. Students: {count}. Exercises: {ids}.")
        click.echo(one_line(done.format(file=file, count=export.count, ids=ids)))


def _open(out: Path, assignment: str) -> _Report:
    report = _Report(out, assignment)
    report.check_assignment()
    return report


@click.group("export")
def command() -> None:
    """Write grades or feedback for another system."""


@command.command("csv")
@_folder_options("grades.csv")
@click.option(
    "--separator",
    type=click.Choice([",", ";"]),
    help="A semicolon brings decimal commas. Default: ; in Swedish, else a comma.",
)
def _csv(out: Path, assignment: str, to: Path | None, separator: str | None) -> None:
    """A table of scores and grades."""

    def write(results: Results, file: Path) -> Export:
        return write_csv(results, file, separator or local_separator(results.language))

    _open(out, assignment).export(to, "grades.csv", write)


@command.command("xlsx")
@_folder_options("grades.xlsx")
def _xlsx(out: Path, assignment: str, to: Path | None) -> None:
    """The same table, as an Excel workbook."""
    _open(out, assignment).export(to, "grades.xlsx", write_xlsx)


@command.command("canvas")
@click.argument("gradebook", type=options.EXISTING_FILE)
@_folder_options("canvas.csv")
@click.option(
    "--column",
    default="",
    metavar="TITLE",
    help="The assignment's title or number in Canvas. Default: its title in the course.",
)
@_scoring_options
def _canvas(
    gradebook: Path, out: Path, assignment: str, to: Path | None, column: str, **scoring: Any
) -> None:
    """A file to import into Canvas, from its exported GRADEBOOK."""
    report = _Report(out, assignment)
    if column or report.assignment_names:
        report.check_assignment()
    else:
        column = assignment  # In a course without assignments, the word can only be Canvas's.
    titles = [column] if column else report.assignment_names

    def write(results: Results, file: Path) -> Export:
        return write_canvas(results, file, read_roster(gradebook), titles, ScoreOptions(**scoring))

    report.export(to, "canvas.csv", write, gradebook)


@command.command("moodle")
@click.argument("worksheet", type=options.EXISTING_FILE)
@_folder_options("moodle.csv")
@_scoring_options
def _moodle(worksheet: Path, out: Path, assignment: str, to: Path | None, **scoring: Any) -> None:
    """Moodle's grading WORKSHEET, filled in."""

    def write(results: Results, file: Path) -> Export:
        return write_moodle(results, file, read_roster(worksheet), ScoreOptions(**scoring))

    _open(out, assignment).export(to, "moodle.csv", write, worksheet)


@command.command("feedback")
@_folder_options("feedback.zip")
@click.option("--individual", is_flag=True, hidden=True, expose_value=False)  # No longer needed.
def _feedback(out: Path, assignment: str, to: Path | None) -> None:
    """A zip with a page for each student."""
    _open(out, assignment).export(to, "feedback.zip", write_feedback)


command.add_command(gradescope.export)
