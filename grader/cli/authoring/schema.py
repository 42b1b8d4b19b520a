import click

lazy from grader.course.schema import exercise_schema


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of exercise.yaml, for editors."""
    click.echo(exercise_schema(), nl=False)
