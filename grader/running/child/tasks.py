"""A task says what the process of one run is to do. Both the grader and that process use this."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, dataclass_transform

    @dataclass_transform(kw_only_default=True)
    class _Fields: ...
else:
    # This is types.SimpleNamespace. Importing dataclasses would make every fork slower.
    _Fields = type(sys.implementation)


class Execute(_Fields):
    """Start a program file, such as a compiler or what it has built."""

    command: list[str]
    environment: dict[str, str]
    """These variables are added to the run's usual ones."""


class CompilePython(_Fields):
    """Compile a file, and write its marshalled code to standard output."""

    file: str


class RunPython(_Fields):
    """Run a compiled file as the main program or, if there is a `call`, import it and call it."""

    file: str
    code: bytes
    module: str = ""
    args: tuple[str, ...] = ()
    seed: int | None = None
    conversation: bool = False
    may_wait: bool = False
    call: bytes = b""
    """The case's code, as languages/python/calls.py compiles it."""
    may_raise: bool = False
    saves_input: bool = False
    """The module gets no input while it is imported."""
    shadows: bool = False
    """One of the student's files has the name of a standard module."""
    paced: bool = False
    thorough: bool = False
    line_buffered: bool = False
    profile: bool = False
    watch: tuple[str, tuple[str, ...]] | None = None
    enter_from: int = 0
    """Pauses are answered with Enter once `input()` has met the end this many times. 0 is never."""
    environment: dict[str, str] | None = None
    package_folders: tuple[str, ...] = ()


class RunTest(RunPython):
    """Run one of the teacher's pytest tests on the module."""

    arguments: tuple[str, ...]
    index: int
    variants: int
    teachers_files: tuple[str, ...]


type Task = Execute | CompilePython | RunPython

_BY_NAME = {kind.__name__: kind for kind in (Execute, CompilePython, RunPython, RunTest)}


def pack(task: Task) -> tuple[str, dict[str, Any]]:
    """Return the task in a form that marshal can carry."""
    return type(task).__name__, vars(task)


def unpack(name: str, fields: dict[str, Any]) -> Task:
    task: Task = _BY_NAME[name](**fields)
    return task
