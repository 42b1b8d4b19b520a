"""Locate the distributions that a spec names, and those that they need."""

import os
import re
from contextlib import suppress
from functools import cache
lazy from importlib import metadata
lazy from importlib.metadata import Distribution
lazy from importlib.util import find_spec

from grader.running.job import Packages, RunnerError
from grader.translation import _


def _contents(distribution: Distribution) -> set[str]:
    """Return the paths of a distribution's files and folders, even if it is installed editable."""
    tops = {file.parts[0] for file in distribution.files or ()} - {"..", "__pycache__"}
    modules = set((distribution.read_text("top_level.txt") or "").split())
    paths = {str(distribution.locate_file(top)) for top in tops | modules}
    if any(top.endswith(".pth") for top in tops):
        for module in filter(str.isidentifier, modules or {distribution.name.replace("-", "_")}):
            if spec := find_spec(module):
                paths.update(spec.submodule_search_locations or [spec.origin or ""])
    return {path for path in paths if os.path.exists(path) and not path.endswith(".pth")}


@cache
def locate(names: tuple[str, ...]) -> Packages:
    if not names:
        return Packages()
    contents, waiting, seen = set(), list(names), set()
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
        contents |= _contents(distribution)
        needs = [
            need for need in distribution.requires or () if "extra" not in need.partition(";")[2]
        ]
        waiting += [re.split(r"[^\w.-]", need)[0] for need in needs]
    return Packages(tuple(sorted(contents)))


def file_stamps(packages: Packages) -> list[tuple[bytes, int, int]]:
    """Return each file's path, size and time, since a package can change with no new version."""
    paths, stamps = list(packages.contents), []
    while paths:
        path = paths.pop()
        with suppress(OSError):
            if os.path.isdir(path):
                names = sorted(set(os.listdir(path)) - {"__pycache__"})
                paths += [os.path.join(path, name) for name in names]
            else:
                status = os.stat(path)
                stamps.append((os.fsencode(path), status.st_size, status.st_mtime_ns))
    return stamps
