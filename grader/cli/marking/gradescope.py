"""This module holds `grader export gradescope`, and the hidden command that its zip runs."""

from pathlib import Path

import click

from grader.cli import options
from grader.translation import _
lazy from grader.authoring.gradescope import write_autograder
lazy from grader.course.model import Course
lazy from grader.grading.batch import Batch
lazy from grader.grading.executors.dispatch import Settings
lazy from grader.reports.files import replacing
lazy from grader.reports.gradescope import check_gradable, gradescope_results
lazy from grader.reports.redaction import for_student
lazy from grader.submissions.gathering import read_folder
lazy from grader.submissions.model import Intake

_hidden = click.option(
    "--hidden",
    type=click.Choice(["after_published", "after_due_date", "visible", "hidden"]),
    default="after_published",
    show_default=True,
    help="When students see the verdicts and scores of hidden cases.",
)


@click.command("gradescope")
@click.option(
    "--to", type=options.PATH, default="autograder.zip", show_default=True, metavar="FILE"
)
@_hidden
@options.pass_course
def export(course: Course, to: Path, hidden: str) -> None:
    """The autograder zip for Gradescope."""
    write_autograder(course, to, hidden)
    click.echo(_("Wrote {file}").format(file=to))


@click.command("gradescope", hidden=True)
@_hidden
@options.lang
def command(hidden: str, lang: str | None) -> None:
    """Grade submission/ by source/exercises/, into results/results.json."""
    source, submission, out = (Path(name).resolve() for name in ("source", "submission", "results"))
    course = options.open_course(source / "exercises", lang).load()
    # One at a time: without Landlock, two runs at once could pass an input between them.
    settings = Settings(jobs=1, private=(source, submission, out))
    intake = Intake(submissions=[read_folder(submission, course.modules.values())])
    results = Batch(course, intake, settings).grade()
    check_gradable(results)
    with replacing(out / "results.json") as stream:
        stream.write(gradescope_results(for_student(results, results.students[0]), hidden))
