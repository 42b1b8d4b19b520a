"""These errors end a command with a message instead of a traceback."""

from pathlib import Path


class GraderError(Exception):
    """The grader could not do its job."""

    exit_status = 3


class InputError(GraderError):
    """The call is wrong, or a file of the user's cannot be used."""

    exit_status = 2


class SpecError(InputError):
    """A file of the teacher's has a fault on a certain line."""

    def __init__(self, file: Path, line: int, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = file, line, cause

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class SandboxError(GraderError):
    """Submissions cannot be confined on this machine."""
