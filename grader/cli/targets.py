"""This module tells files and folders from exercises, among the arguments of `grader check`."""

import os
from collections.abc import Iterable
from pathlib import Path

from grader.course.document import nearest
from grader.course.loading import CourseFolder
from grader.errors import InputError
from grader.translation import _


def _exercise_named(name: str, modules: dict[str, str]) -> str | None:
    """Return the id of the exercise that has the name as its id or its module, in any case."""
    if name in modules:
        return name
    ids = {module.lower(): id_ for id_, module in modules.items()}
    ids |= {id_.lower(): id_ for id_ in modules}
    return ids.get(name.lower())


def _unknown(name: str, course: CourseFolder) -> InputError:
    has_ending = Path(name).suffix[1:].isalpha()  # An id such as 8.7 has none.
    if has_ending or Path(name).name != name:
        return InputError(_("There is no file or folder “{name}”.").format(name=name))
    cause = _("“{name}” is not a file, a folder or an exercise; {advice}")
    return InputError(cause.format(name=name, advice=nearest(name, list(course.modules))))


def places_and_ids(targets: Iterable[str], course: CourseFolder) -> tuple[list[Path], list[str]]:
    """Return where to look for the work, and the ids of the exercises that are named.

    A folder wins over an exercise of the same name. A file does not: beside lab2.c, a file named
    lab2 is the compiled program.
    """
    places: list[Path] = []
    ids: list[str] = []
    for name in targets:
        if not os.path.isdir(name) and (id_ := _exercise_named(name, course.modules)):
            ids.append(id_)
        elif os.path.exists(name):
            places.append(Path(name))
        else:
            raise _unknown(name, course)
    if ids and not all(place.is_dir() for place in places):
        raise InputError(_("Name either exercises or files, not both."))
    return places or [Path()], ids
