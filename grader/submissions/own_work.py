"""This module reads the files that a student gives to `grader check`."""

import os
from contextlib import suppress
from pathlib import Path
lazy from difflib import get_close_matches

from grader.errors import InputError
from grader.languages.registry import titles
from grader.submissions.disk import clean_name
from grader.submissions.gathering import is_code, is_foreign, read_folder
from grader.submissions.model import Submission
from grader.submissions.sorting import matching_modules, module_by_folder, split_name
from grader.submissions.tree import is_junk
from grader.translation import _


def _shown(path: Path) -> str:
    """Return the path as the student would type it in the current folder."""
    path = Path(os.path.abspath(path))
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()


def read_own_work(paths: list[Path], modules: list[str]) -> Submission:
    """Read the named files and folders. A file brings its folder, for the modules it imports."""
    submission = Submission(id=Path.cwd().name, name=clean_name(Path.cwd().name), files={})
    for path in paths:
        folder = path if path.is_dir() else path.parent
        found = read_folder(folder, modules)
        prefix = "" if _shown(folder) == "." else clean_name(_shown(folder)).rstrip("/") + "/"
        submission.files |= {prefix + name: content for name, content in found.files.items()}
        if path.is_dir():
            submission.notes += found.notes
            submission.unread |= {
                prefix + n: why for n, why in found.unread.items() if split_name(n)[1]
            }
            # A student's folder holds notes and reports too, which need no remark.
            meant = (n for n in found.files if split_name(n)[1] or matching_modules(n, modules))
            submission.chosen += [prefix + name for name in meant]
            continue
        by_folder = module_by_folder(prefix + clean_name(path.name), submission.files, modules)
        if not (by_folder or (split_name(path.name)[1] and matching_modules(path.name, modules))):
            close = get_close_matches(path.stem, modules, 1, 0) if split_name(path.name)[1] else []
            cause = _("{file} is not a {languages} file.")
            if close:
                cause = _(
                    "The name {file} fits no exercise. The nearest is {module}; see “grader list”."
                )
            module = close[0] + path.suffix if close else ""
            raise InputError(cause.format(file=path.name, module=module, languages=titles()))
        submission.files[prefix + clean_name(path.name)] = path.read_bytes()
        submission.chosen.append(prefix + clean_name(path.name))
    return submission


def last_saves(paths: list[Path]) -> dict[str, tuple[int, int]]:
    """Return the time and size of each file of code among, or beside, the given paths."""
    saves = {}
    for path in paths:
        for folder, subfolders, names in os.walk(path if path.is_dir() else path.parent):
            subfolders[:] = [
                n for n in subfolders if not (is_junk(n) or is_foreign(Path(folder, n)))
            ]
            for name in names:
                if is_code(name) or name.endswith(".md"):
                    with suppress(OSError):
                        status = os.stat(file := os.path.join(folder, name))
                        saves[file] = status.st_mtime_ns, status.st_size
    return saves
