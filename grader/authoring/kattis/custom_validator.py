"""This checker runs a package's own output validator. Imported exercises name this module.

The validator is the teacher's code, so it runs outside the sandbox, though under limits.
"""

import hashlib
import math
import os
import platform
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple
lazy import resource

from grader.grading.executors.cache_folder import cache_folder
from grader.languages.registry import LANGUAGES
from grader.limits import MIB
from grader.locking import locked
from grader.text import clip, decode
from grader.toolkit import Attempt, Wrong
from grader.translation import _

ACCEPTED, REJECTED = 42, 43
BUILD_SECONDS = 120
SCRIPTS = "scripts"

_BUILD_MEBIBYTES = 4096
_LONGEST_MESSAGE = 4000
# Through the shell, a script needs no #! line.
_SHELL = ("sh", "-c", '"$0" "$@"')


class ValidatorError(Exception):
    """The validator gave no verdict."""


class Program(NamedTuple):
    """Holds the files of an output validator. Imported exercises name this class."""

    language: str
    """This is the name of a language, or SCRIPTS for a folder with `build` or `run`."""
    main: list[str]
    """These are the files to compile, or the one to start."""
    files: dict[str, bytes]


def _run(
    command: list[str],
    folder: Path,
    stdin: IO[bytes] | int,
    log: IO[bytes] | int,
    limits: tuple[float, int],
) -> int:
    """Run a command and return its exit status. `limits` are seconds and MiB."""
    seconds, memory = limits
    with subprocess.Popen(
        command, cwd=folder, stdin=stdin, stdout=log, stderr=log, start_new_session=True
    ) as process:
        try:
            if sys.platform == "linux":
                # The limit on CPU time ends a validator that outlives the grader.
                caps = {resource.RLIMIT_DATA: memory * MIB, resource.RLIMIT_CPU: 2 * seconds + 1}
                for kind, cap in caps.items():
                    with suppress(OSError, ValueError):
                        resource.prlimit(process.pid, kind, (math.ceil(cap), math.ceil(cap)))
            return process.wait(seconds)
        except subprocess.TimeoutExpired:
            cause = _("The output validator took more than {seconds:g} seconds.")
            raise ValidatorError(cause.format(seconds=seconds)) from None
        finally:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()


def _compile(program: Program, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in program.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
        (folder / name).chmod(0o700)
    if program.language == SCRIPTS and "build" in program.files:
        command = [*_SHELL, "./build"]
    elif program.language != SCRIPTS and LANGUAGES[program.language].is_compiled:
        command = LANGUAGES[program.language].compile_command(program.main, "run")
    else:
        return
    with tempfile.TemporaryFile() as log:
        status = _run(command, folder, subprocess.DEVNULL, log, (BUILD_SECONDS, _BUILD_MEBIBYTES))
        if status or not shutil.which(folder / "run"):
            log.seek(0)
            cause = _("The output validator does not build into a program “run”: {why}")
            raise ValidatorError(cause.format(why=clip(decode(log.read(MIB)), 2000)))


def build_validator(program: Program) -> list[str]:
    """Return the command that starts a validator. Only the first process to ask builds it."""
    key = hashlib.sha256(repr((program, sys.platform, platform.machine())).encode()).hexdigest()
    folder = cache_folder().absolute() / "validators" / key[:32]
    folder.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with locked(folder):
        if not (done := folder / ".built").exists():
            _compile(program, folder)
            done.touch()
    if program.language == SCRIPTS:
        return [*_SHELL, str(folder / "run")]
    if LANGUAGES[program.language].is_compiled:
        return [str(folder / "run")]
    return LANGUAGES[program.language].script_command(str(folder / program.main[0]))


class CustomValidator:
    def __init__(
        self,
        programs: Sequence[Program],
        flags: Sequence[str],
        *,
        seconds: float = 60,
        memory: int = 2048,
        may_score: bool = False,
    ) -> None:
        """With `may_score`, Kattis would use a score file, so writing one is an error here."""
        self._programs, self._flags = programs, flags
        self._limits = seconds, memory
        self._may_score = may_score
        self._commands: list[list[str]] | ValidatorError | None = None
        self.patience = len(programs) * (2 * BUILD_SECONDS + seconds)

    def _built(self) -> list[list[str]]:
        if self._commands is None:
            try:
                self._commands = [build_validator(program) for program in self._programs]
            except ValidatorError as error:
                self._commands = error
        if isinstance(self._commands, ValidatorError):
            raise self._commands.with_traceback(None)
        return self._commands

    def __call__(self, attempt: Attempt) -> None:
        for command in self._built():
            with tempfile.TemporaryDirectory(prefix="validator-") as folder:
                self._validate(command, Path(folder), attempt)

    def _validate(self, command: list[str], folder: Path, attempt: Attempt) -> None:
        given, answer, output = folder / "case.in", folder / "case.ans", folder / "output"
        given.write_bytes(attempt.stdin.encode())
        answer.write_bytes(attempt.expected.encode())
        output.write_bytes(attempt.output.encode())
        feedback = folder / "feedback"
        feedback.mkdir()
        command = [*command, str(given), str(answer), f"{feedback}{os.sep}", *self._flags]
        with output.open("rb") as stdin:
            status = _run(command, folder, stdin, subprocess.DEVNULL, self._limits)
        if status == REJECTED:
            message = ""
            with suppress(FileNotFoundError), (feedback / "teammessage.txt").open("rb") as file:
                message = decode(file.read(_LONGEST_MESSAGE)).strip()
            raise Wrong(message or _("The problem's output validator rejects the answer."))
        # What a validator prints may give the answer away, so no error repeats it.
        if status != ACCEPTED:
            cause = _("The output validator ended with status {status}, not 42 or 43.")
            raise ValidatorError(cause.format(status=status))
        scores = (feedback / "score.txt", feedback / "score_multiplier.txt")
        if self._may_score and any(file.exists() for file in scores):
            raise ValidatorError(_("Scores from the output validator cannot be carried over."))
