"""The cache key covers all that decides how a run goes, besides its source and its input."""

import os
import sys
from functools import cache
from hashlib import blake2b
from pathlib import Path

import grader
from grader.languages.language import Language

_PACKAGE = Path(grader.__file__).parent


def _files_below(folder: Path) -> list[Path]:
    return [f for f in folder.rglob("*") if f.is_file() and f.parent.name != "__pycache__"]


def deciding_files(language: Language) -> list[Path]:
    """Return the grader's files, and an installed language's, that take part in a run."""
    files = _files_below(_PACKAGE / "running") + _files_below(_PACKAGE / "languages")
    module = Path(sys.modules[type(language).__module__].__file__ or "")
    if module not in files:
        files += _files_below(module.parent)
    return sorted(files)


@cache
def _code_digest(language: Language) -> bytes:
    return blake2b(b"".join(file.read_bytes() for file in deciding_files(language))).digest()


def tools_key(language: Language, packages: tuple[str, ...]) -> object:
    """Return the key, or raise RunnerError if a compiler or a package is missing."""
    runner = os.environ.get("GRADER_RUNNER")
    own = grader.__version__, _code_digest(language), sys.version, runner
    return own, language.cache_key(packages)
