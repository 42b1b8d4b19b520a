import click


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of exercise.yaml, for editors."""
    from grader.course.schema import exercise_schema

    click.echo(exercise_schema(), nl=False)
