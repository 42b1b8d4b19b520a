from pathlib import Path

import click

from grader.cli import options
from grader.translation import _, set_language, system_language
lazy from grader.reports.attention import attention_items
lazy from grader.reports.terminal.styles import one_line
lazy from grader.workflows.settle import settle


@click.command("settle")
@click.argument(
    "kinds", nargs=-1, required=True, type=click.Choice(["flags", "identical", "notes"])
)
@options.assignment
@options.report
@click.option("--student", multiple=True, metavar="NAME", help="Just this student's entries.")
@options.only
def command(
    kinds: tuple[str, ...], assignment: str, out: Path, student: tuple[str, ...], only: list[str]
) -> None:
    """Take entries that you have read off “Needs a human”.

    An entry comes back if the work changes. No score is changed.
    """
    set_language(system_language())
    settled, publication = settle(out / assignment, kinds, student, only)
    for item in settled:
        about = ", ".join(filter(None, [*(s.name for s in item.students), item.exercise]))
        click.echo(one_line(f"{about}: {item.text}" if about else item.text))
    for warning in publication.warnings:
        click.secho(one_line(warning), fg="yellow")
    left = sum(map(len, attention_items(publication.results).values()))
    click.echo(_("Settled: {count}. Left: {left}.").format(count=len(settled), left=left))
