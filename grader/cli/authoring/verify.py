import sys
from pathlib import Path

import click

from grader.cli import options, pipeline
from grader.translation import _
lazy from grader.authoring.mutation import MutationRun
lazy from grader.authoring.verifying import Finding, Verification
lazy from grader.course.model import Course
lazy from grader.grading.executors.dispatch import Settings
lazy from grader.reports.ci.suites import Suite, SuiteCase
lazy from grader.reports.terminal.styles import heading, one_line

_SIGNS = {"ok": ("✓", "green"), "advice": ("·", "yellow"), "fault": ("✗", "red")}


def _suites(course: Course, findings: list[Finding]) -> list[Suite]:
    suites = {e.id: Suite(f"{e.id} {e.title}", []) for e in course.exercises}
    for id_, level, subject, detail in findings:
        if level != "advice":
            entry = SuiteCase(id_, subject, "passed" if level == "ok" else "failure", detail)
            suites[id_].entries.append(entry)
    return list(suites.values())


@click.command("verify")
@click.option("--mutants", is_flag=True, help="Also list the small bugs that no case catches.")
@pipeline.junit
@options.exercises
@options.only
@options.jobs
@options.no_cache
@options.lang
def command(
    mutants: bool,
    junit: Path | None,
    exercises: Path | None,
    only: list[str],
    jobs: int | None,
    no_cache: bool,
    lang: str | None,
) -> None:
    """Prove that right solutions pass in good time, and that wrong ones do not."""
    course = options.open_course(exercises, lang).load(only)
    verification = Verification(course, Settings(sandbox=None, jobs=jobs))
    with options.progress(len(verification.trials), _("Solutions")) as advance:
        findings = verification.run(advance)
    if mutants:
        settings = Settings(sandbox=None, jobs=jobs, cache=options.user_cache(no_cache))
        mutation = MutationRun(course, settings)
        with options.progress(len(mutation.mutants), _("Mutants")) as advance:
            findings += mutation.run(advance)

    for exercise in course.exercises:
        click.echo(heading(f"{exercise.id} {exercise.title}"))
        for finding in findings:
            if finding.exercise == exercise.id:
                sign, colour = _SIGNS[finding.level]
                text = one_line(f"{finding.subject}: {finding.detail}")
                click.echo(f"  {click.style(sign, fg=colour)} {text}")
    faults = sum(finding.level == "fault" for finding in findings)
    conclusion = _("Faults: {count}.").format(count=faults) if faults else _("The course is sound.")
    click.secho(f"\n{conclusion}", fg="red" if faults else "green", bold=True)
    if pipeline.wants_reports(junit):
        pipeline.publish(_suites(course, findings), junit)
    sys.exit(1 if faults else 0)
