"""Zips as different systems write them."""

import io
import zipfile

from grader.submissions.intake import read_class

CODE = "print(2)\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def zipped_with_raw_name(name):
    """One file, whose name is these bytes, with no flag for UTF-8."""
    placeholder = "X" * len(name)
    return zipped({placeholder: CODE}).replace(placeholder.encode(), name)


def read(path, modules=("queens", "islands")):
    return read_class(path, modules)


def by_id(path, **options):
    return {submission.id: submission for submission in read(path, **options).submissions}


def layout(path, **options):
    return {id_: sorted(found.files) for id_, found in by_id(path, **options).items()}
