"""The class report holds its views compressed, so they cost the browser nothing until opened.

A regrade changes few students, so the other students' views are copied from the old report.
"""

import base64
import hashlib
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
import pygments
from markupsafe import Markup

import grader
from grader.reports.html.rendering import address
from grader.results import Results, StudentResult
from grader.translation import current_language

_PACKAGE = Path(grader.__file__).parent
_DECIDES_THE_MARKUP = (
    "results.py",
    "text.py",
    "locale/*.po",
    "reports/labels.py",
    "reports/html/*.py",
    "reports/html/templates/*.html",
)
_STUDENT_VIEW = re.compile(rb'<script [^<>]* data-key="(\w+)">([^<>]*)</script>')


class View(msgspec.Struct):
    """Holds one compressed part of the class report, which an address in the page opens."""

    address: str
    packed: Markup
    key: str = ""
    """A digest of all that a student's view is made from."""


def pack(data: bytes) -> Markup:
    return Markup(base64.b64encode(zlib.compress(data, 2)).decode())


def _keys(results: Results) -> Iterator[str]:
    common = hashlib.sha256(
        msgspec.msgpack.encode((pygments.__version__, current_language(), results.exercises))
    )
    for pattern in _DECIDES_THE_MARKUP:
        for file in sorted(_PACKAGE.glob(pattern)):
            common.update(file.read_bytes())
    for student in results.students:
        own = common.copy()
        own.update(msgspec.msgpack.encode(student))
        yield own.hexdigest()[:32]


def _intact_views(lines: Iterable[bytes], wanted: dict[str, StudentResult]) -> Iterator[View]:
    for match in filter(None, map(_STUDENT_VIEW.match, lines)):
        key = match[1].decode()
        if key in wanted:
            with suppress(ValueError, zlib.error):
                zlib.decompress(base64.b64decode(match[2], validate=True))
                yield _view(wanted.pop(key), Markup(match[2].decode()), key)


def _view(student: StudentResult, packed: Markup, key: str) -> View:
    return View(address("student", student.id), packed, key)


def student_views(
    results: Results, earlier_report: Path, markup_of: Callable[[StudentResult], str]
) -> Iterator[View]:
    """Yield each student's view, from the earlier report if it is there and up to date."""
    wanted = dict(zip(_keys(results), results.students, strict=True))
    with suppress(OSError), earlier_report.open("rb") as lines:
        yield from _intact_views(lines, wanted)
    for key, student in wanted.items():
        yield _view(student, pack(markup_of(student).encode()), key)
