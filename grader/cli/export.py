from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from grader.cli import gradescope, options
from grader.errors import InputError
from grader.translation import _, set_language, system_language

if TYPE_CHECKING:
    from grader.reports.exports.export import Export
    from grader.results import Results

Points = Literal["scaled", "raw", "pass-fail"]

_SHEET = click.Path(exists=True, dir_okay=False, path_type=Path)
_report = click.option(
    "--out",
    "--report",
    "report",
    type=options.PATH,
    default="report",
    show_default=True,
    metavar="DIR",
    help="The --out of “grader grade”.",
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


def _to(name: str) -> Callable[[Any], Any]:
    hint = f"Default: {name} in the report's folder."
    return click.option("--to", type=options.PATH, metavar="FILE", help=hint)


def _export(
    report: Path,
    file: Path,
    write: Callable[["Results", Path], "Export"],
    sheet: Path | None = None,
) -> None:
    from grader.classwork.publishing import REPORT, refresh
    from grader.classwork.summary import change_lines, marks_line
    from grader.reports import results_file
    from grader.reports.terminal.styles import one_line

    set_language(system_language())
    publication = refresh(report)
    for own in (publication.marks, report / results_file.NAME, report / REPORT, sheet):
        if own and file.exists() and own.exists() and file.samefile(own):
            raise InputError(_("That would overwrite {file}. Name another --to.").format(file=own))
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


@click.group("export")
def command() -> None:
    """Write grades or feedback for another system."""


@command.command("csv")
@_report
@_to("grades.csv")
@click.option(
    "--separator",
    type=click.Choice([",", ";"]),
    help="A semicolon brings decimal commas. Default: ; in Swedish, else a comma.",
)
def _csv(report: Path, to: Path | None, separator: str | None) -> None:
    """A table of scores and grades."""
    from grader.reports.exports.spreadsheets import write_csv
    from grader.sheets.table import local_separator

    _export(
        report,
        to or report / "grades.csv",
        lambda results, file: write_csv(
            results, file, separator or local_separator(results.language)
        ),
    )


@command.command("xlsx")
@_report
@_to("grades.xlsx")
def _xlsx(report: Path, to: Path | None) -> None:
    """The same table, as an Excel workbook."""
    from grader.reports.exports.spreadsheets import write_xlsx

    _export(report, to or report / "grades.xlsx", write_xlsx)


@command.command("canvas")
@click.argument("gradebook", type=_SHEET)
@click.option(
    "--column",
    "--assignment",
    "assignment",
    default="",
    help="Its title or number, if there are several.",
)
@_points
@_zero_absent
@_allow_lower
@_report
@_to("canvas.csv")
def _canvas(
    gradebook: Path,
    assignment: str,
    points: Points,
    zero_absent: bool,
    allow_lower: bool,
    report: Path,
    to: Path | None,
) -> None:
    """A file to import into Canvas, from its exported GRADEBOOK."""
    from grader.reports.exports.canvas import write_canvas
    from grader.reports.exports.gradebook import Scoring
    from grader.sheets.reading import read_roster

    scoring = Scoring(points=points, zero_absent=zero_absent, allow_lower=allow_lower)
    _export(
        report,
        to or report / "canvas.csv",
        lambda results, file: write_canvas(
            results, file, read_roster(gradebook), [assignment] if assignment else [], scoring
        ),
        gradebook,
    )


@command.command("moodle")
@click.argument("worksheet", type=_SHEET)
@_points
@_zero_absent
@_allow_lower
@_report
@_to("moodle.csv")
def _moodle(
    worksheet: Path,
    points: Points,
    zero_absent: bool,
    allow_lower: bool,
    report: Path,
    to: Path | None,
) -> None:
    """Moodle's grading WORKSHEET, filled in."""
    from grader.reports.exports.gradebook import Scoring
    from grader.reports.exports.moodle import write_moodle
    from grader.sheets.reading import read_roster

    scoring = Scoring(points=points, zero_absent=zero_absent, allow_lower=allow_lower)
    _export(
        report,
        to or report / "moodle.csv",
        lambda results, file: write_moodle(results, file, read_roster(worksheet), scoring),
        worksheet,
    )


@command.command("feedback")
@_report
@_to("feedback.zip")
@click.option(
    "--individual", is_flag=True, help="For Moodle without a roster: there are no groups."
)
def _feedback(report: Path, to: Path | None, individual: bool) -> None:
    """A zip with a page for each student."""
    from grader.reports.exports.feedback import write_feedback

    _export(report, to or report / "feedback.zip", partial(write_feedback, individual=individual))


command.add_command(gradescope.export)
