"""This module parses the names of the entries in a Canvas, Moodle or Blackboard download."""

import re
from typing import NamedTuple

_LONGEST = 500
_CANVAS_END = r"(?:(?P<upload>[1-9][0-9]*)_(?P<file>.+)|text\.html|link\.html)"
# The name of a group may end in a short number, and that of a file may begin with one.
# A name may be empty, or have marks such as Devanagari's vowels, which are not in Python's \w.
_CANVAS = re.compile(
    r"(?P<name>(?:\w|[^\x00-\x7f\s\w])*?(?:_[0-9]{1,2}(?=_[0-9]{3,}_[0-9]{4,}_))?)"
    rf"_(?P<late>LATE_|late_)?(?P<id>[1-9][0-9]*)_{_CANVAS_END}"
)
_CANVAS_ANONYMOUS = re.compile(
    rf"(?P<late>LATE_|late_)?(?P<name>anon_(?P<id>[0-9A-Za-z]{{5}}))_{_CANVAS_END}"
)
_MOODLE = re.compile(
    r"(?P<name>.+?)(?:_(?P<id>[0-9]+))?_assignsubmission_(?P<kind>[a-z]+)(?:_(?P<file>.*))?"
)
_BLACKBOARD = re.compile(
    r"(?P<id>.+?_.+?)_[^\W\d_]+_(?P<day>[0-9]{4}(?:-[0-9]{2}){2})-(?P<time>[0-9]{2}(?:-[0-9]{2}){2})"
    r"(?:\.txt|_(?P<file>.+))"
)


class ParsedName(NamedTuple):
    """Holds what an LMS has put into the name of a file or folder."""

    system: str
    id: str
    """For Blackboard, this joins the assignment's name and the user's, which are split later."""
    name: str
    file: str
    """It is empty for a student's folder, a receipt, and text that was typed into the LMS."""
    is_typed: bool = False
    late: bool = False
    attempt: str = ""
    """This is the time of the hand-in, in ISO 8601."""
    upload: str = ""
    """This is Canvas's number for the file."""

    @property
    def has_short_upload(self) -> bool:
        """Tell whether the number is too short for Canvas, unless its server is new."""
        return len(self.upload) in (1, 2)


def _moodle(name: str) -> ParsedName | None:
    if not (found := _MOODLE.fullmatch(name)):
        return None
    is_typed = found["kind"] != "file"
    file = "" if is_typed else found["file"] or ""
    return ParsedName("moodle", found["id"] or found["name"], found["name"], file, is_typed)


def _blackboard(name: str) -> ParsedName | None:
    if not (found := _BLACKBOARD.fullmatch(name)):
        return None
    attempt = f"{found['day']}T{found['time'].replace('-', ':')}"
    return ParsedName("blackboard", found["id"], "", found["file"] or "", attempt=attempt)


def _canvas(name: str) -> ParsedName | None:
    if not (found := _CANVAS_ANONYMOUS.fullmatch(name)):
        found = _CANVAS.fullmatch(name)
        if not found or found["name"] != found["name"].lower():
            return None
    file, upload = found["file"] or "", found["upload"] or ""
    is_late = bool(found["late"])
    return ParsedName("canvas", found["id"], found["name"], file, not file, is_late, upload=upload)


def entries_by_system(name: str, *, is_folder: bool = False) -> dict[str, ParsedName]:
    """Return each way to read the name, by system. A student's own file name may add one."""
    if len(name) > _LONGEST:
        return {}
    found = [_moodle(name)] if is_folder else [_canvas(name), _moodle(name), _blackboard(name)]
    return {entry.system: entry for entry in found if entry}


def likeliest_entry(name: str) -> ParsedName | None:
    """Return the likeliest reading of a name that stands alone."""
    return next(iter(entries_by_system(name).values()), None)
