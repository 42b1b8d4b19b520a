import os
import shlex
import sys
import time
from collections.abc import Callable
from pathlib import Path
lazy from subprocess import list2cmdline

import click

from grader.cli import options, pipeline
from grader.errors import GraderError, InputError, SandboxError
from grader.translation import _
lazy from grader.cli.targets import places_and_ids
lazy from grader.grading.executors.dispatch import Settings
lazy from grader.reports.ci.suites import own_suites
lazy from grader.reports.html.pages import write_student_report
lazy from grader.reports.redaction import for_student
lazy from grader.reports.terminal import feedback
lazy from grader.reports.terminal.styles import safe
lazy from grader.results import ExerciseResult, Results, Status
lazy from grader.submissions.own_work import last_saves
lazy from grader.workflows import self_check
lazy from grader.workflows.minimum_score import MinimumScore

_WATCH_INTERVAL = 0.25


def _quoted(arguments: list[str]) -> str:
    return list2cmdline(arguments) if sys.platform == "win32" else shlex.join(arguments)


def _conclude(results: Results, minimum: MinimumScore | None, required: set[str]) -> int:
    """Return the exit status, and print how the score compares with any minimum."""
    exercises = results.students[0].exercises
    if any(result.status is Status.GRADER_ERROR for result in exercises):
        return GraderError.exit_status
    if not minimum:
        return 0 if all(result.is_right for result in exercises) else 1
    outcome = minimum.compare(results)
    tally = _("Points: {score:g} of {most:g}. Needed: {needed:g}.")
    click.echo(tally.format(**outcome._asdict()))
    if lacking := [result.id for result in exercises if result.id in required and not result.file]:
        click.echo(_("Required, but not begun: {ids}.").format(ids=", ".join(lacking)))
    return 0 if outcome.is_enough and not lacking else 1


def _watch(paths: list[Path], check: Callable[[], int]) -> None:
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
@click.argument("targets", nargs=-1, metavar="[FILE|FOLDER|ID]...")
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
@click.option(
    "--min-score", metavar="POINTS", help="Pass with this much: points, or a share such as 80%."
)
@click.option(
    "--untrusted",
    is_flag=True,
    help="The work is someone else's: insist on the sandbox, and on a course from outside it.",
)
@pipeline.junit
@options.exercises
@options.only
@options.jobs
@options.no_cache
@options.lang
def command(
    targets: tuple[str, ...],
    case: str | None,
    watch: bool,
    html: Path | None,
    min_score: str | None,
    untrusted: bool,
    junit: Path | None,
    exercises: Path | None,
    only: list[str],
    jobs: int | None,
    no_cache: bool,
    lang: str | None,
) -> None:
    """Check your own work: files, exercises by id, or the current folder."""
    if html and html.suffix.lower() not in (".html", ".htm"):
        # “check --html lab.py” must not put a web page in place of the student's work.
        raise click.BadParameter(_("the name must end with .html"), param_hint="--html")
    if untrusted:
        self_check.check_course_is_separate(exercises, [*map(Path, targets)] or [Path()])
    folder = options.open_course(exercises, lang)
    places, ids = places_and_ids(targets, folder)
    only = [*only, *ids]
    minimum = None if min_score is None else MinimumScore.parse(min_score)
    settings = Settings(
        sandbox=untrusted or None,
        jobs=jobs,
        cache=options.user_cache(no_cache or untrusted or bool(case)),
        verbose=bool(case),
    )

    def one_case(result: ExerciseResult, name: str) -> str:
        file = os.path.join(os.curdir, result.file) if result.file[0] == "-" else result.file
        course = ["--exercises", str(exercises)] if exercises else []
        return _quoted(["grader", "check", file, "--case", name, *course])

    def check() -> int:
        in_pipeline = bool(minimum or untrusted or junit)
        with pipeline.commands_stopped():
            results = self_check.check(
                folder, places, settings, only, case, may_be_empty=in_pipeline
            )
        results = for_student(results, results.students[0])
        click.echo(feedback.in_full(results) if case else feedback.summary(results, one_case))
        if html:
            write_student_report(results, html)
            click.echo(_("Report: {file}").format(file=html))
        if pipeline.wants_reports(junit):
            pipeline.publish(own_suites(results), junit)
        required = {id_ for id_, document in folder.documents.items() if document.spec.required}
        return _conclude(results, minimum, required)

    if watch:
        _watch(places, check)
    try:
        sys.exit(check())
    except SandboxError as error:
        cause = _("Nothing was checked, because the sandbox cannot be set up here: {why}.")
        raise SandboxError(cause.format(why=error)) from None
