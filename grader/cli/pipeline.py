"""This module holds what `check`, `grade` and `verify` do for a CI pipeline."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from grader.cli import options
from grader.translation import _
lazy from grader.reports.ci import github
lazy from grader.reports.ci.junit import write_junit
lazy from grader.reports.ci.suites import Suite


def _xml_file(_context: click.Context, _option: click.Parameter, file: Path | None) -> Path | None:
    # “check --junit lab.py” must not put a report in place of the student's work.
    if file and file.suffix.lower() != ".xml":
        raise click.BadParameter(_("the name must end with .xml"))
    return file


junit = click.option(
    "--junit",
    type=options.FILE,
    callback=_xml_file,
    metavar="FILE",
    help="Also write the results as JUnit XML.",
)


def _on_github() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


@contextmanager
def commands_stopped() -> Iterator[None]:
    """Make GitHub ignore log commands meanwhile, as a checker may print a student's output."""
    if not _on_github():
        yield
        return
    token = os.urandom(16).hex()
    click.echo(f"::stop-commands::{token}")
    stderr = os.dup(2)
    os.dup2(1, 2)  # The runner keeps no order between the two streams.
    try:
        yield
    finally:
        sys.stderr.flush()
        os.dup2(stderr, 2)
        os.close(stderr)
        click.echo(f"\n::{token}::")


def wants_reports(junit: Path | None) -> bool:
    return bool(junit or _on_github())


def publish(suites: list[Suite], junit: Path | None, *, annotate: bool = True) -> None:
    if junit:
        write_junit(suites, junit)
    if _on_github():
        if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
            github.append_summary(suites, Path(summary))
        if annotate:
            for command in github.annotations(suites):
                click.echo(command)
