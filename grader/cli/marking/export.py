from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from grader.cli import options
from grader.cli.marking import gradescope
from grader.errors import InputError
from grader.translation import _, set_language, system_language
lazy from grader.reports import results_file
lazy from grader.reports.exports.canvas import write_canvas
lazy from grader.reports.exports.export import Export
lazy from grader.reports.exports.feedback import write_feedback
lazy from grader.reports.exports.gradebook import ScoreOptions
lazy from grader.reports.exports.moodle import write_moodle
lazy from grader.reports.exports.spreadsheets import score_table, write_csv, write_xlsx
lazy from grader.reports.terminal.styles import one_line
lazy from grader.sheets.reading import read_roster
lazy from grader.sheets.table import local_separator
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
    """Brings a report folder up to date with the teacher's marks, for an export from it."""

    def __init__(self, out: Path, assignment: str, *, may_name_column: bool = False) -> None:
        set_language(system_language())
        is_graded = (out / assignment / results_file.NAME).is_file()
        self._folder = out / assignment if is_graded else out
        self._publication = refresh(self._folder)
        self.results = self._publication.results
        marking = self.results.marking
        names = (marking.assignment_title, marking.assignment) if marking else ()
        self.titles = [name for name in names if name]
        if assignment and may_name_column and not self.titles:
            # In a course without assignments, the word can only be Canvas's.
            self.titles = [assignment]
        # Other results must not be passed off as those of an assignment that has none.
        if self._folder == out and assignment not in ("", *self.titles):
            cause = _("{folder} has no results for the assignment “{name}”. Grade it first.")
            raise InputError(cause.format(folder=out, name=assignment))

    def begin(self, to: Path | None, name: str, *inputs: Path) -> Path:
        """Print any changed marks, and return the file to write: `to`, or `name` in the folder."""
        publication, file = self._publication, to or self._folder / name
        options.refuse_overwriting(file, [*publication.own_files, *inputs])
        if publication.changed_marks:
            click.echo("\n".join(map(one_line, change_lines(publication))))
        return file

    def conclude(self, file: Path, export: Export) -> None:
        """Tell the teacher what was written, and what remains to be done."""
        for warning in (*self._publication.warnings, *export.lines()):
            click.secho(one_line(warning), fg="yellow")
        if self._publication.rows_to_fill:
            click.echo(one_line(marks_line(self._publication)))
        ids = ", ".join(info.id for info in self.results.exercises)
        done = _("Wrote {file}. Students: {count}. Exercises: {ids}.")
        click.echo(one_line(done.format(file=file, count=export.count, ids=ids)))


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
    report = _Report(out, assignment)
    file = report.begin(to, "grades.csv")
    table, export = score_table(report.results)
    write_csv(table, file, separator or local_separator(report.results.language))
    report.conclude(file, export)


@command.command("xlsx")
@_folder_options("grades.xlsx")
def _xlsx(out: Path, assignment: str, to: Path | None) -> None:
    """The same table, as an Excel workbook."""
    report = _Report(out, assignment)
    file = report.begin(to, "grades.xlsx")
    table, export = score_table(report.results)
    write_xlsx(table, file)
    report.conclude(file, export)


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
    report = _Report(out, assignment, may_name_column=not column)
    file = report.begin(to, "canvas.csv", gradebook)
    titles = [column] if column else report.titles
    roster = read_roster(gradebook)
    export = write_canvas(report.results, file, roster, titles, ScoreOptions(**scoring))
    report.conclude(file, export)


@command.command("moodle")
@click.argument("worksheet", type=options.EXISTING_FILE)
@_folder_options("moodle.csv")
@_scoring_options
def _moodle(worksheet: Path, out: Path, assignment: str, to: Path | None, **scoring: Any) -> None:
    """Moodle's grading WORKSHEET, filled in."""
    report = _Report(out, assignment)
    file = report.begin(to, "moodle.csv", worksheet)
    export = write_moodle(report.results, file, read_roster(worksheet), ScoreOptions(**scoring))
    report.conclude(file, export)


@command.command("feedback")
@_folder_options("feedback.zip")
@click.option("--individual", is_flag=True, hidden=True, expose_value=False)  # No longer needed.
def _feedback(out: Path, assignment: str, to: Path | None) -> None:
    """A zip with a page for each student."""
    report = _Report(out, assignment)
    file = report.begin(to, "feedback.zip")
    report.conclude(file, write_feedback(report.results, file))


command.add_command(gradescope.export)
