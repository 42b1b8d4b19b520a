"""What, besides a source and its input, decides how a run goes on this machine."""

import os
import sys
from functools import cache
from hashlib import blake2b
from pathlib import Path

from grader import __version__
from grader.languages import Language
from grader.running import packages
lazy from grader.running import addresses, toolchain


@cache
def _runner() -> tuple[object, ...]:
    folder = Path(__file__).parent
    files = sorted(
        [*folder.rglob("*.py"), *folder.rglob("*.[ch]"), *folder.parent.glob("tokens/*.py")]
    )
    code = blake2b(b"".join(file.read_bytes() for file in files)).digest()
    return __version__, code, sys.version, os.environ.get("GRADER_RUNNER")


def of_tools(language: Language, package_names: tuple[str, ...]) -> object:
    """Raises RunnerError if a compiler or a package is missing."""
    if language.compilers:
        return (
            _runner(),
            language.flags,
            toolchain.compiler_identity(language),
            addresses.can_be_fixed(),
        )
    return _runner(), packages.file_stamps(packages.locate(package_names))
