import os
import shlex
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli import options
from grader.errors import GraderError, InputError
from grader.translation import _

if TYPE_CHECKING:
    from grader.results import ExerciseResult, Results

_WATCH_INTERVAL = 0.25


def _quoted(arguments: list[str]) -> str:
    if sys.platform == "win32":
        from subprocess import list2cmdline

        return list2cmdline(arguments)
    return shlex.join(arguments)


def _exit_status(results: "Results") -> int:
    from grader.results import Status

    exercises = results.students[0].exercises
    if any(result.status is Status.GRADER_ERROR for result in exercises):
        return GraderError.exit_status
    return 0 if all(result.is_right for result in exercises) else 1


def _watch(paths: list[Path], check: Callable[[], int]) -> None:
    from grader.reports.terminal.styles import safe
    from grader.submissions.own_work import last_saves

    checked = None
    while True:
        if (saves := last_saves(paths)) != checked:
            checked = saves
            click.clear()
            try:
                check()
            except (InputError, OSError) as error:
                click.echo(safe(str(error)))
            click.secho(_("Checks again when you save. Ctrl-C stops."), dim=True)
        time.sleep(_WATCH_INTERVAL)


@click.command("check")
@click.argument("paths", nargs=-1, type=options.EXISTING_PATH)
@click.option("--case", metavar="NAME", help="Run one public case, and show all that it prints.")
@click.option("--watch", is_flag=True, help="Check again whenever a file is saved.")
@click.option(
    "--html",
    type=options.PATH,
    is_flag=False,
    flag_value="feedback.html",
    metavar="[FILE]",
    help="Also write a report. Default name: feedback.html.",
)
@options.exercises
@options.only
@options.jobs
@options.no_cache
@options.lang
def command(
    paths: tuple[Path, ...],
    case: str | None,
    watch: bool,
    html: Path | None,
    exercises: Path | None,
    only: list[str],
    jobs: int | None,
    no_cache: bool,
    lang: str | None,
) -> None:
    """Check your own files, or the current folder."""
    from grader.grading import self_check
    from grader.grading.execution import Settings
    from grader.reports.redaction import for_student
    from grader.reports.terminal import feedback

    if html and html.suffix.lower() not in (".html", ".htm"):
        # “check --html lab.py” must not put a web page in place of the student's work.
        raise click.BadParameter(_("the name must end with .html"), param_hint="--html")
    places = list(paths) or [Path()]
    folder = options.open_course(exercises, lang)
    settings = Settings(
        sandbox=None,
        jobs=jobs,
        cache=options.user_cache(no_cache or bool(case)),
        verbose=bool(case),
    )

    def one_case(result: "ExerciseResult", name: str) -> str:
        file = os.path.join(os.curdir, result.file) if result.file[0] == "-" else result.file
        course = ["--exercises", str(exercises)] if exercises else []
        return _quoted(["grader", "check", file, "--case", name, *course])

    def check() -> int:
        results = self_check.check(folder, places, settings, only, case)
        results = for_student(results, results.students[0])
        click.echo(feedback.in_full(results) if case else feedback.summary(results, one_case))
        if html:
            from grader.reports.html.pages import write_student_report

            write_student_report(results, html)
            click.echo(_("Report: {file}").format(file=html))
        return _exit_status(results)

    if watch:
        _watch(places, check)
    sys.exit(check())
