"""What, besides a source and its input, decides how a run goes on this machine."""

import os
import sys
from functools import cache
from hashlib import blake2b
from pathlib import Path

from grader import __version__
from grader.running import packages
from grader.running.programs import Source


@cache
def _runner() -> tuple[object, ...]:
    folder = Path(__file__).parent
    files = sorted([*folder.glob("*.py"), *folder.glob("[!_]*/*.py"), *folder.glob("*.[ch]")])
    code = blake2b(b"".join(file.read_bytes() for file in files)).digest()
    return __version__, code, sys.version, os.environ.get("GRADER_RUNNER")


def of_tools(source: Source) -> object:
    """Raises RunnerError if a compiler or a package is missing."""
    if source.language.compilers:
        from grader.running import toolchain

        return _runner(), toolchain.compiler_identity(source.language)
    return _runner(), packages.locate(source.packages).versions
