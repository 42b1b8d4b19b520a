import sys
from pathlib import Path

import click

from grader.cli import options
from grader.errors import GraderError
from grader.translation import _
lazy from grader.reports.terminal.styles import indented, paragraph
lazy from grader.workflows.doctor import Health, diagnose


@click.command("doctor")
@options.exercises
@options.lang
def command(exercises: Path | None, lang: str | None) -> None:
    """Try what works on this machine, and say how to mend the rest."""
    cache = options.user_cache(no_cache=False)
    assert cache
    status = 0
    for finding in diagnose(lambda: options.open_course(exercises, lang), cache):
        word, colour = {
            Health.WORKS: (_("works"), "green"),
            Health.LACKING: (_("not available"), "yellow"),
            Health.BROKEN: (_("broken"), "red"),
        }[finding.health]
        click.echo(f"{click.style(finding.topic, bold=True)}: {click.style(word, fg=colour)}")
        click.echo("\n".join(indented(paragraph(finding.text))))
        if finding.health is Health.BROKEN:
            status = GraderError.exit_status
    sys.exit(status)
