"""Where the distributions that a spec names, and those that they need, are installed."""

import re
from functools import cache
from typing import NamedTuple

from grader.running.job import RunnerError
from grader.translation import _


class Packages(NamedTuple):
    folders: tuple[str, ...] = ()
    """For sys.path."""
    contents: tuple[str, ...] = ()
    versions: tuple[str, ...] = ()


@cache
def locate(names: tuple[str, ...]) -> Packages:
    if not names:
        return Packages()
    from importlib import metadata

    folders, contents, versions = set(), set(), set()
    waiting, seen = list(names), set()
    while waiting:
        if (name := waiting.pop()) in seen:
            continue
        seen.add(name)
        try:
            distribution = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            if name not in names:
                continue  # A dependency for another platform.
            cause = _("The exercise needs the package {name}. Install it beside the grader.")
            raise RunnerError(cause.format(name=name)) from None
        folders.add(str(distribution.locate_file("")))
        versions.add(f"{name} {distribution.version}")
        tops = {file.parts[0] for file in distribution.files or ()} - {"..", "__pycache__"}
        tops |= set((distribution.read_text("top_level.txt") or "").split())
        contents |= {str(distribution.locate_file(top)) for top in tops}
        needs = [
            need for need in distribution.requires or () if "extra" not in need.partition(";")[2]
        ]
        waiting += [re.split(r"[^\w.-]", need)[0] for need in needs]
    return Packages(tuple(sorted(folders)), tuple(sorted(contents)), tuple(sorted(versions)))
