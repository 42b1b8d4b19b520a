from pathlib import Path

import click

from grader.cli import options
from grader.errors import InputError
from grader.translation import _, current_language
lazy from grader.reports.exports.spreadsheets import write_csv, write_xlsx
lazy from grader.reports.terminal.styles import one_line
lazy from grader.sheets.table import local_separator
lazy from grader.workflows.gradebook import gradebook


@click.command("gradebook")
@options.report
@click.option(
    "--to",
    type=options.FILE,
    metavar="FILE",
    help="A .csv or .xlsx file. Default: term.csv in --out.",
)
@options.exercises
@options.lang
def command(out: Path, to: Path | None, exercises: Path | None, lang: str | None) -> None:
    """Write the term's scores and grades: a row for each student, a column for each assignment."""
    course = options.open_course(exercises, lang)
    file = to or out / "term.csv"
    if file.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(_("End the name {file} with .csv or .xlsx.").format(file=file))
    book = gradebook(course, out)
    options.refuse_overwriting(file, book.own_files)
    if file.suffix.lower() == ".xlsx":
        write_xlsx(book.table, file)
    else:
        write_csv(book.table, file, local_separator(current_language()))
    for line in book.export.lines():
        click.secho(one_line(line), fg="yellow")
    done = _("Wrote {file}. Students: {count}.")
    click.echo(one_line(done.format(file=file, count=len(book.table) - 1)))
