import time
from pathlib import Path

import click

from grader.cli import options
from grader.errors import SandboxError
from grader.translation import _


@click.command("grade")
@click.argument("submissions", type=options.EXISTING_PATH)
@click.option("--out", type=options.PATH, default="report", show_default=True, metavar="DIR")
@options.exercises
@options.only
@options.jobs
@options.no_cache
@options.lang
@click.option("--no-sandbox", is_flag=True, help="For trusted code only. The report records it.")
def command(
    submissions: Path,
    out: Path,
    exercises: Path | None,
    only: list[str],
    jobs: int | None,
    no_cache: bool,
    lang: str | None,
    no_sandbox: bool,
) -> None:
    """Grade a class, and write report.html and results.json."""
    from grader.grading.batch import Batch
    from grader.grading.execution import Settings
    from grader.reports import results_file
    from grader.reports.files import check_writable
    from grader.reports.html.pages import write_class_report
    from grader.reports.terminal.styles import one_line
    from grader.reports.terminal.table import class_table
    from grader.submissions.intake import read_class

    started = time.perf_counter()
    course = options.open_course(exercises, lang, avoiding=[submissions]).load(only)
    settings = Settings(
        sandbox=not no_sandbox,
        jobs=jobs,
        cache=None if no_cache else out / ".cache.sqlite",
        private=(submissions.resolve(), out.resolve()),
    )
    intake = read_class(submissions, course.modules.values(), (out,))
    check_writable(out)
    batch = Batch(course, intake, settings)
    try:
        with options.progress(batch.programs, _("Grading")) as advance:
            results = batch.grade(advance)
    except SandboxError as error:
        advice = _(
            "Nothing was graded, because the sandbox cannot be set up here: {why}.\n"
            "Grade on Linux 5.13 or later, with Landlock on (WSL 2 or a virtual machine will do). "
            "If you trust all of the code, use --no-sandbox."
        )
        raise SandboxError(advice.format(why=error)) from None
    results_file.write_results(results, out / results_file.NAME)
    write_class_report(results, out / "report.html")

    click.echo(class_table(results) + "\n")
    if not batch.programs:
        warning = _("No file fits an exercise of “{title}”. Is --exercises needed?")
        click.secho(one_line(warning.format(title=course.title)), fg="yellow")
    if no_sandbox:
        click.secho(_("The programs ran without a sandbox."), fg="yellow")
    summary = _("Students: {students}. Programs: {programs}. Runs: {runs}. Time: {seconds:.1f} s.")
    counts = {"students": len(results.students), "programs": batch.programs, "runs": batch.runs}
    click.echo(summary.format(**counts, seconds=time.perf_counter() - started))
    click.echo(_("Report: {file}").format(file=out / "report.html"))
