import os
import sys
from pathlib import Path

import click

from grader.cli import options
from grader.translation import _
lazy from grader.authoring.generating import Stale, Uncompared, generate
lazy from grader.reports.terminal.styles import safe


@click.command("generate")
@click.option("--seed", help="A secret of yours, for hidden cases that nobody else has.")
@click.option(
    "--rewrite", is_flag=True, help="Replace answer files that the reference contradicts."
)
@options.exercises
@options.only
@options.lang
def command(
    seed: str | None, rewrite: bool, exercises: Path | None, only: list[str], lang: str | None
) -> None:
    """Write generated cases and missing answers, from the reference solutions."""
    course = options.open_course(exercises, lang).load(only, complete=False)
    is_current, stale = True, []
    for event in generate(course, seed, rewrite=rewrite):
        is_current = False
        if isinstance(event, Stale):
            stale.append(event)
            line = _("{id}: {case} disagrees with the reference: {why}")
            name = _("Case {name}").format(name=event.case)
            case = os.path.relpath(event.file) if event.file else name
            click.echo(safe(line.format(id=event.exercise, case=case, why=event.why)))
        elif isinstance(event, Uncompared):
            line = _("{id}: there is no reference to compare the answers with.")
            click.echo(line.format(id=event.exercise))
        else:
            click.echo(_("Wrote {file}").format(file=os.path.relpath(event)))
    if is_current:
        click.echo(_("All cases are up to date."))
    if any(event.file for event in stale):
        click.echo(_("If the reference is right, add --rewrite to replace those answer files."))
    sys.exit(1 if stale else 0)
