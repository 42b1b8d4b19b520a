import time
from pathlib import Path

import click

from grader.cli import options, pipeline
from grader.translation import _
lazy from grader.api import Settings, grade_class
lazy from grader.reports.ci.suites import class_suites
lazy from grader.reports.terminal.styles import one_line
lazy from grader.reports.terminal.table import class_table
lazy from grader.workflows.report_folder import summary


@click.command("grade")
@click.argument("submissions", type=options.EXISTING_PATH, required=False)
@options.assignment
@click.option("--out", type=options.PATH, default="report", show_default=True, metavar="DIR")
@click.option(
    "--roster",
    type=options.EXISTING_FILE,
    help="A Canvas gradebook, a Moodle worksheet, or a CSV file with id and name. Remembered.",
)
@click.option(
    "--marks",
    type=options.FILE,
    multiple=True,
    help="A marks file, remembered from then on. Repeat it for several. Default: marks.csv.",
)
@click.option(
    "--forget",
    type=options.PATH,
    metavar="DOWNLOAD",
    help="Take this download out of the assignment again.",
)
@pipeline.junit
@click.option("--scheduler", metavar="ADDRESS", help="Grade on the workers of this Dask scheduler.")
@options.exercises
@options.only
@options.jobs
@options.no_cache
@options.lang
@click.option("--no-sandbox", is_flag=True, help="For trusted code only. The report records it.")
def command(
    submissions: Path | None,
    assignment: str,
    out: Path,
    roster: Path | None,
    marks: tuple[Path, ...],
    forget: Path | None,
    junit: Path | None,
    scheduler: str | None,
    exercises: Path | None,
    only: list[str],
    jobs: int | None,
    no_cache: bool,
    lang: str | None,
    no_sandbox: bool,
) -> None:
    """Grade a class, and write report.html and results.json.

    SUBMISSIONS is a download from Canvas, Moodle or Blackboard, or a folder or zip with a
    folder or zip for each student. It adds to the earlier downloads of an --assignment, and can
    be left out to grade those again.
    """
    started = time.perf_counter()
    folder = options.open_course(exercises, lang, avoiding=[submissions] if submissions else [])
    course = folder.load(only, assignment=assignment)
    with pipeline.commands_stopped():
        graded = grade_class(
            submissions,
            course,
            out,
            roster=roster,
            marks=marks,
            forget=forget,
            cache=not no_cache,
            settings=Settings(sandbox=not no_sandbox, jobs=jobs, scheduler=scheduler),
            progress=lambda programs: options.progress(programs, _("Grading")),
        )
    publication, results = graded.publication, graded.results

    click.echo(class_table(results) + "\n")
    if publication.before.students:
        click.echo("\n".join(map(one_line, summary.change_lines(publication))) + "\n")
    warnings = [*summary.intake_warnings(results), *publication.warnings]
    if not graded.programs:
        warning = _("No file fits an exercise of “{title}”. Is --exercises needed?")
        warnings.append(warning.format(title=course.title))
    if no_sandbox:
        warnings.append(_("The programs ran without a sandbox."))
    for warning in warnings:
        click.secho(one_line(warning), fg="yellow")
    totals = _("Students: {students}. Programs: {programs}. Runs: {runs}. Time: {seconds:.1f} s.")
    counts = {"students": len(results.students), "programs": graded.programs, "runs": graded.runs}
    click.echo(totals.format(**counts, seconds=time.perf_counter() - started))
    click.echo(one_line(summary.marks_line(publication)))
    click.echo(_("Report: {file}").format(file=publication.report))
    if pipeline.wants_reports(junit):
        pipeline.publish(class_suites(results), junit, annotate=False)
