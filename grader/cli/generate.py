import os
from pathlib import Path

import click

from grader.cli import options
from grader.translation import _


@click.command("generate")
@click.option("--seed", help="A secret of yours, for hidden cases that nobody else has.")
@options.exercises
@options.only
@options.lang
def command(seed: str | None, exercises: Path | None, only: list[str], lang: str | None) -> None:
    """Write generated cases and missing answers, from the reference solutions."""
    from grader.authoring.generating import generate

    course = options.open_course(exercises, lang).load(only, complete=False)
    written = False
    for file in generate(course, seed):
        click.echo(_("Wrote {file}").format(file=os.path.relpath(file)))
        written = True
    if not written:
        click.echo(_("All cases are up to date."))
