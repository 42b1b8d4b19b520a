"""This module reads and writes results.json."""

from pathlib import Path

import msgspec

from grader.errors import InputError
from grader.reports.files import replacing
from grader.results import FORMAT, Results
from grader.translation import _

NAME = "results.json"


class _Header(msgspec.Struct):
    format: int


def write_results(results: Results, file: Path) -> None:
    """Write one student a line, so that a large class is never in memory twice."""
    head = msgspec.json.encode(msgspec.structs.replace(results, students=[]))
    before, _empty, after = head.partition(b'"students":[]')
    with replacing(file) as stream:
        stream.write(before + b'"students":[')
        for index, student in enumerate(results.students):
            stream.write((b",\n" if index else b"\n") + msgspec.json.encode(student))
        stream.write(b"\n]" + after + b"\n")


def read_results(path: str | Path) -> Results:
    """Read results.json, or the one in the given folder."""
    file = Path(path) / NAME if Path(path).is_dir() else Path(path)
    try:
        data = file.read_bytes()
        if msgspec.json.decode(data, type=_Header).format > FORMAT:
            raise InputError(_("{file} was written by a newer grader.").format(file=file))
        return msgspec.json.decode(data, type=Results)
    except (OSError, msgspec.DecodeError) as error:
        cause = _("{file} cannot be read as results: {why}")
        why = getattr(error, "strerror", error)
        raise InputError(cause.format(file=file, why=why)) from None
