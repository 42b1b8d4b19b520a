"""Each command of the command line reads its options, calls the library, and prints the outcome."""

import atexit
import gc
import io
import os
import signal
import sys
from importlib import import_module
from typing import Any
lazy import traceback

import click

from grader import __version__
from grader.errors import GraderError
lazy from grader.reports.terminal.styles import safe

# The module that holds each command. It is imported only when its command is wanted.
COMMANDS = {
    "grade": "marking.grade",
    "check": "check",
    "list": "list",
    "show": "show",
    "new": "authoring.new",
    "generate": "authoring.generate",
    "verify": "authoring.verify",
    "handout": "authoring.handout",
    "export": "marking.export",
    "gradebook": "marking.gradebook",
    "settle": "marking.settle",
    "history": "marking.history",
    "import": "authoring.import",
    "schema": "authoring.schema",
    "doctor": "doctor",
    "gradescope": "marking.gradescope",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{COMMANDS[cmd_name]}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(130)
        except BrokenPipeError:
            raise
        except (GraderError, OSError) as error:
            click.echo(safe(str(error)), err=True)
            ctx.exit(getattr(error, "exit_status", GraderError.exit_status))


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="grader")
@click.pass_context
def grader(context: click.Context) -> None:
    """Grade programming exercises, or check your own."""
    if os.environ.get("NO_COLOR"):
        context.color = False
    elif os.environ.get("FORCE_COLOR"):
        context.color = True


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clear up, as after Ctrl-C.
    gc.set_threshold(50_000)  # Nearly all that the grader builds lives to the end.
    atexit.register(gc.freeze)  # And then it need not be collected.
    try:
        grader(prog_name="grader")
    except Exception:
        click.echo(safe(traceback.format_exc()), err=True)
        sys.exit(GraderError.exit_status)  # Status 1 would say that the student failed.
