"""A job is what a runner is asked to do. It never holds an expected answer."""

import os
from typing import Protocol

from msgspec import Struct

from grader.errors import GraderError
from grader.limits import MIB, Limits
from grader.running.child.tasks import RunPython, Task
from grader.running.observation import Exceeded, Observation
from grader.translation import _


class RunnerError(GraderError):
    """A run failed for a reason that is not the program's."""


def could_not_run(why: object) -> RunnerError:
    return RunnerError(_("The program could not be run: {why}").format(why=why))


class Packages(Struct, frozen=True):
    """These are the installed distributions that a run may import."""

    contents: tuple[str, ...] = ()
    """The paths of their modules and other files and folders."""

    @property
    def folders(self) -> tuple[str, ...]:
        """Return the folders that they are installed in, among other packages."""
        return tuple(sorted(set(map(os.path.dirname, self.contents))))

    def __or__(self, other: Packages) -> Packages:
        return Packages(tuple(sorted({*self.contents, *other.contents})))


class Job(Struct, kw_only=True):
    task: Task
    limits: Limits = Limits()
    files: dict[str, bytes] = {}
    executable: str = ""
    """The one among `files` that is a compiled program."""
    stdin: bytes = b""
    collect: tuple[str, ...] = ()
    """The files to read back afterwards."""
    collect_any_case: bool = False
    readable: tuple[str, ...] = ()
    """Paths that the sandbox opens up beyond Python and the system's libraries."""
    listable: tuple[str, ...] = ()
    packages: Packages = Packages()
    preload: tuple[str, ...] = ()
    """Modules that are worth importing ahead of the run, after any folders to find them in."""
    is_compiler: bool = False
    """No code of the student's runs in it, so it is watched less closely."""

    @property
    def returns_value(self) -> bool:
        return isinstance(self.task, RunPython) and bool(self.task.call)


class Runner(Protocol):
    def run(self, job: Job) -> Observation: ...

    def close(self) -> None: ...


class Usage(Struct):
    """This counts what a run has used so far."""

    time: float = 0
    idle: float = 0
    """Seconds during which nothing in it wanted a core."""
    memory: float = 0
    output: int = 0
    files: int = 0
    processes: int = 0

    def exceeded(self, limits: Limits) -> Exceeded | None:
        if self.processes > limits.processes:
            return Exceeded.PROCESSES
        if self.time > limits.time:
            return Exceeded.TIME
        if self.time + self.idle > limits.wall:
            return Exceeded.WALL
        if self.memory > limits.memory:
            return Exceeded.MEMORY
        if self.output > limits.output * MIB:
            return Exceeded.OUTPUT
        return Exceeded.FILES if self.files > limits.files * MIB else None
