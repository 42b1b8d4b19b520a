"""The failures that end a command with a message instead of a traceback."""

from pathlib import Path


class GraderError(Exception):
    """The grader could not do its job."""

    exit_status = 3


class InputError(GraderError):
    """A wrong call, or a file of the user's that cannot be used."""

    exit_status = 2


class SpecError(InputError):
    """A fault in a course's files, with the place to mend it."""

    def __init__(self, file: Path, line: int, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = file, line, cause

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class SandboxError(GraderError):
    """Submissions cannot be confined on this machine."""
