import os
from pathlib import Path

import click

from grader.cli import options
from grader.translation import _, set_language, system_language
lazy from grader.authoring.starting import start_exercise
lazy from grader.course.loading import course_around

KINDS = {
    "program": "a program that reads input and prints an answer",
    "contains": "an answer in the student's own words",
    "pattern": "an answer that must match a regular expression",
    "conversation": "a game or a menu that replies to each typed line",
    "arguments": "a command with arguments, error messages and exit statuses",
    "function": "functions that return, raise or print",
    "doctest": "functions, tested by the examples in a doctest file",
    "provided": "code that imports a module of the teacher's",
    "rules": "code that must, or must not, use something",
    "style": "code that earns points for style; needs ruff",
}
_KINDS_HELP = "\b\nKinds:\n" + "\n".join(f"  {kind:14}{text}" for kind, text in KINDS.items())


@click.command("new", epilog=_KINDS_HELP)
@click.argument("id_", metavar="ID")
@click.option(
    "--kind",
    type=click.Choice(list(KINDS), case_sensitive=False),
    default="program",
    show_default=True,
    metavar="KIND",
    help="The kind of example to start from.",
)
@click.option("--title", help="Default: the id.")
@click.option("--module", help="The name of the students' file, without its ending.")
@click.option(
    "--exercises",
    type=options.PATH,
    metavar="DIR",
    help="The course. Default: the one around the current folder, else a new one in exercises/.",
)
@options.lang
def command(
    id_: str,
    kind: str,
    title: str | None,
    module: str | None,
    exercises: Path | None,
    lang: str | None,
) -> None:
    """Start an exercise of your own."""
    set_language(lang or system_language())
    course = exercises or course_around() or Path("exercises")
    files = start_exercise(course, id_, title, module, kind)
    click.echo(_("Edit these:"))
    for file in files:
        click.echo(f"  {os.path.relpath(file)}")
    click.echo(_("Then run “grader generate” and “grader verify”."))
