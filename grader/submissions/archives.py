"""This module reads zip archives in place. Nothing is unpacked under a name that one gives."""

import re
import shutil
import stat
import struct
import tempfile
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import IO, Any, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from grader.limits import MIB
from grader.submissions.tree import Quota, TreeEntry, Unreadable
from grader.translation import _

_MOST_PARTS = 64
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_DAMAGE = (
    BadZipFile,
    EOFError,
    NotImplementedError,
    OSError,
    OverflowError,
    ValueError,
    struct.error,
    zlib.error,
)


class _QuotaReader:
    """Refuses a read beyond the quota, so that zipfile never loads a huge table of contents."""

    def __init__(self, stream: IO[bytes], quota: Quota) -> None:
        self._stream = stream
        self.quota: Quota | None = quota

    def read(self, size: int = -1) -> bytes:
        if self.quota and not self.quota.take(max(size, 0)):
            raise Unreadable(_("the archive lists too many files"))
        return self._stream.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise Unreadable(_("the archive is damaged, or is not a zip")) from None


@contextmanager
def _open(archive: ZipFile, info: ZipInfo) -> Iterator[IO[bytes]]:
    with _reporting_damage(), archive.open(info) as stream:
        yield stream


def _path(info: ZipInfo) -> str:
    # Without the UTF-8 flag, macOS still writes UTF-8 and Windows writes its old code page.
    path = info.orig_filename
    if not (info.flag_bits & _UTF_8 or path.isascii()):
        written = path.encode("cp437")
        try:
            path = written.decode()
        except UnicodeDecodeError:
            path = written.decode("cp850")
    return unicodedata.normalize("NFC", path).replace("\\", "/").replace("\0", "\ufffd")


def _file(archive: ZipFile, info: ZipInfo, name: str) -> TreeEntry:
    if stat.S_ISLNK(info.external_attr >> 16):
        return TreeEntry(name, refusal=_("it is a link, and links are not followed"))
    if info.flag_bits & _ENCRYPTED:
        return TreeEntry(name, refusal=_("it is locked with a password"))
    # zipfile cannot bound the memory that its other methods take.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return TreeEntry(name, refusal=_("it is packed by another method than Deflate"))
    size = max(info.file_size, info.compress_size)
    return TreeEntry(name, size, partial(_open, archive, info), packed=True)


def _tree(archive: ZipFile) -> list[TreeEntry]:
    top: list[TreeEntry] = []
    folders: dict[tuple[int, str], list[TreeEntry]] = {}

    def folder_at(parts: list[str]) -> list[TreeEntry]:
        folder = top
        for part in parts:
            if (key := (id(folder), part)) not in folders:
                folders[key] = []
                folder.append(TreeEntry(part, children=folders[key].copy))
            folder = folders[key]
        return folder

    escapes = _("its path leads out of the archive")
    for info in archive.infolist():
        path = _path(info)
        parts = [part for part in path.split("/") if part not in ("", ".")]
        if not parts:
            continue
        if re.match(r"/|[A-Za-z]:/", path):
            top.append(TreeEntry(path, refusal=escapes))
        elif len(parts) > _MOST_PARTS:
            entry = TreeEntry(f"…/{parts[-1]}", refusal=_("it is nested too deeply"))
            folder_at(parts[:1]).append(entry)
        elif ".." in parts:
            up = parts.index("..")
            entry = TreeEntry("../" + "/".join(parts[up + 1 :]), refusal=escapes)
            folder_at(parts[:up]).append(entry)
        elif path.endswith("/"):
            folder_at(parts)
        else:
            folder_at(parts[:-1]).append(_file(archive, info, parts[-1]))
    return top


def list_zip(file: TreeEntry, listing: Quota, opened: ExitStack) -> list[TreeEntry]:
    """List a zip's top level, readable until `opened` closes. `listing` bounds its index."""
    assert file.open
    with ExitStack() as attempt:
        if file.packed:
            # Seeking in a compressed stream would unpack it again each time.
            stream: IO[bytes] = attempt.enter_context(tempfile.SpooledTemporaryFile(8 * MIB))
            with file.open() as packed:
                shutil.copyfileobj(packed, stream)
        else:
            stream = attempt.enter_context(file.open())
        reader = _QuotaReader(stream, listing)
        with _reporting_damage():
            archive = ZipFile(cast(IO[bytes], reader))
        reader.quota = None
        opened.push(attempt.pop_all())
    return _tree(archive)
