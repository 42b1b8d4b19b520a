"""This module reads one student's files within limits, and keeps those that grading can use."""

import posixpath
import re
from collections import deque
from collections.abc import Iterable
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path

from grader.languages.registry import language_of_code
from grader.limits import MIB
from grader.submissions.disk import on_disk
from grader.submissions.model import Submission
from grader.submissions.notebooks.recognising import notebook_stem
from grader.submissions.sorting import SMALL_FILE, matching_modules, split_name
from grader.submissions.tree import Quota, TreeEntry, Unreadable, without_junk
from grader.text import clip, decode
from grader.translation import _
lazy from grader.submissions.archives import list_zip
lazy from grader.submissions.notebooks.reading import without_outputs

MAX_SUBMITTED_FILE_SIZE = 8 * MIB
MAX_TOTAL_SIZE = 32 * MIB
MAX_FILES = 2000
MAX_FOLDER_DEPTH = 16
MAX_ZIP_DEPTH = 4
MAX_INNER_ZIPS_SIZE = 256 * MIB
MAX_NOTEBOOK_SIZE = 128 * MIB
MAX_NOTEBOOKS_SIZE = 256 * MIB
MAX_LISTING = 10 * MIB

_VENV_FILE = "pyvenv.cfg"
_KIT_FILE = "course.yaml"
_VENV_SCRIPTS = {"bin", "scripts"}
_VENV_PARTS = {*_VENV_SCRIPTS, "etc", "include", "lib", "lib64", "share"}
OTHER_ARCHIVES = (".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz", ".zst")
_NEVER_INPUT = (".doc", ".docx", ".exe", ".mov", ".mp4", ".odt", ".pages", ".pdf", ".pptx")
_COURSES_OWN = re.compile(r"/shared/[^/]+$|/examples/[^/]+/[^/]+/")
_MAX_NOTES = 50
_WORD = re.compile(r"\w+(?:[.-]\w+)*")


def is_code(path: str) -> bool:
    return bool(split_name(path)[1]) or bool(language_of_code(path))


class Mentions:
    """`name in mentions` tells whether the code among the files names that file."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self._code = [content for path, content in files.items() if is_code(path)]
        self._words: set[str] | None = None

    def __contains__(self, name: str) -> bool:
        if self._words is None:
            self._words = {word for code in self._code for word in _WORD.findall(decode(code))}
        return self._words.issuperset(_WORD.findall(name))


def without_copy_suffix(name: str) -> str:
    # Canvas calls a second upload of a.py “a-1.py”, and after many, “a-<UUID>.py”.
    suffix = r"-(?:[0-9]{1,3}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
    return re.sub(rf"(?<=.){suffix}(?=(?:\.[A-Za-z]\w*){{0,2}}$)", "", name, count=1)


class _Gatherer:
    def __init__(self, submission: Submission, modules: tuple[str, ...], opened: ExitStack) -> None:
        self._submission, self._modules, self._opened = submission, modules, opened
        self._file_quota = Quota(MAX_TOTAL_SIZE)
        self._zip_quota = Quota(MAX_INNER_ZIPS_SIZE)
        self._notebook_quota = Quota(MAX_NOTEBOOKS_SIZE)
        self._digest_quota = Quota(MAX_TOTAL_SIZE)
        self._listing_quota = Quota(MAX_LISTING)
        self._entry_count = 0

    def run(self, entries: list[TreeEntry]) -> None:
        others = []
        found = self._files(entries)
        for path, entry in found:
            if (
                is_code(path)
                or path.lower().endswith(".md")
                or matching_modules(path, self._modules)
            ):
                self._keep(path, self._read(path, entry))
            elif path.lower().endswith(OTHER_ARCHIVES):
                self._refuse(path, _("only zip archives are opened"))
            elif entry.is_zip_with_no_ending():
                self._refuse(path, _("it is a zip archive, but its name does not end with .zip"))
            else:
                others.append((path, entry))
        mentions = Mentions(self._submission.files)
        for path, entry in others:
            self._keep_if_input(path, entry, mentions)
        self._submission.files = dict(sorted(self._submission.files.items()))
        for path, entry in sorted(found, key=lambda pair: pair[1].size):
            if path not in self._submission.files:
                self._note_digest(path, entry)

    def _note_digest(self, path: str, entry: TreeEntry) -> None:
        self._submission.unread_digests[path] = entry.digest(self._digest_quota)

    def _files(self, entries: list[TreeEntry]) -> list[tuple[str, TreeEntry]]:
        """List the files level by level, so that a limit cuts off those that lie deepest."""
        files = []
        waiting = deque((entry.name, entry, 0, False) for entry in entries)
        while waiting:
            path, entry, zip_depth, in_kit = waiting.popleft()
            try:
                if entry.refusal:
                    raise Unreadable(entry.refusal)
                if entry.children or entry.is_zip:
                    if entry.is_zip:
                        zip_depth += 1
                    inside = self._inside(path, entry, zip_depth)
                    in_kit |= not entry.is_root and _has(inside, _KIT_FILE)
                    prefix = "" if entry.is_root else f"{path}/"
                    waiting += ((prefix + child.name, child, zip_depth, in_kit) for child in inside)
                elif not in_kit:
                    files.append((path, entry))
                elif matching_modules(path, self._modules) and not _COURSES_OWN.search(path):
                    why = _("it lies in the folder of the course, and must be moved out of it")
                    self._submission.unread[path] = why
                    self._note_digest(path, entry)
            except Unreadable as error:
                self._note_digest(path, entry)
                self._refuse(path, str(error))
        return files

    def _inside(self, path: str, entry: TreeEntry, zip_depth: int) -> list[TreeEntry]:
        if path.count("/") >= MAX_FOLDER_DEPTH or zip_depth > MAX_ZIP_DEPTH:
            raise Unreadable(_("it is nested too deeply"))
        too_many = _("the submission holds more than {count} files").format(count=MAX_FILES)
        if self._entry_count >= MAX_FILES:
            raise Unreadable(too_many)
        inside = without_junk(entry.children() if entry.children else self._unzip(entry))
        if _has(inside, _VENV_FILE):
            inside = [self._without_venv(child) for child in inside if child.name != _VENV_FILE]
        room = MAX_FILES - self._entry_count
        self._entry_count += len(inside)
        if len(inside) > room:
            self._refuse(_("Part of {name}").format(name=path), too_many)
            inside = sorted(inside, key=lambda child: not is_code(child.name))[:room]
        return inside

    def _without_venv(self, entry: TreeEntry) -> TreeEntry:
        """Keep only the student's code from a folder of a virtual environment, such as lib."""
        name = entry.name.lower()
        if name not in _VENV_PARTS:
            return entry
        listed = entry.children() if entry.children else []
        own = [child for child in listed if child.open and is_code(child.name)]
        if name in _VENV_SCRIPTS:
            own = [child for child in own if matching_modules(child.name, self._modules)]
        return TreeEntry(entry.name, children=lambda: own)

    def _unzip(self, entry: TreeEntry) -> list[TreeEntry]:
        if entry.packed and not self._zip_quota.take(entry.size):
            raise Unreadable(_too_large(MAX_INNER_ZIPS_SIZE))
        return list_zip(entry, self._listing_quota, self._opened)

    def _keep_if_input(self, path: str, entry: TreeEntry, mentions: Mentions) -> None:
        """Keep a file that is not code if it is small text, or if the code names it."""
        name = posixpath.basename(path)
        if not name.lower().endswith(_NEVER_INPUT):
            content = self._read(path, entry) if entry.size <= SMALL_FILE else b"\0"
            if content is None or b"\0" not in content:
                return self._keep(path, content)
            if name in mentions or without_copy_suffix(name) in mentions:
                return self._keep(path, self._read(path, entry))
        self._submission.unread[path] = _("it is not code, and no program names it")
        return None

    def _without_outputs(self, notebook: TreeEntry) -> TreeEntry:
        """Return an entry for the notebook's cells alone, so that its outputs count to no limit."""
        if notebook.size > MAX_NOTEBOOK_SIZE:
            raise Unreadable(_too_large(MAX_NOTEBOOK_SIZE))
        if not self._notebook_quota.take(notebook.size):
            cause = _("the submission holds more than {size} MiB of notebooks")
            raise Unreadable(cause.format(size=MAX_NOTEBOOKS_SIZE // MIB))
        content = without_outputs(notebook.read())
        return TreeEntry(notebook.name, len(content), lambda: BytesIO(content))

    def _read(self, path: str, entry: TreeEntry) -> bytes | None:
        try:
            if notebook_stem(path) is not None:
                entry = self._without_outputs(entry)
            if entry.size > MAX_SUBMITTED_FILE_SIZE:
                raise Unreadable(_too_large(MAX_SUBMITTED_FILE_SIZE))
            if not self._file_quota.take(entry.size):
                cause = _("the submission holds more than {size} MiB of code and data")
                raise Unreadable(cause.format(size=MAX_TOTAL_SIZE // MIB))
            return entry.read()
        except Unreadable as error:
            self._refuse(path, str(error))
            return None

    def _keep(self, path: str, content: bytes | None) -> None:
        """Keep a file. If another file has its path, keep this one under a copy's name."""
        files = self._submission.files
        if content is not None and files.setdefault(path, content) != content:
            stem, ending = posixpath.splitext(path)
            files[f"{stem} ({len(files) + 1}){ending}"] = content

    def _refuse(self, path: str, why: str) -> None:
        notes = self._submission.notes
        if len(notes) < _MAX_NOTES:
            note = _("{file} could not be read: {why}.")
            notes.append(note.format(file=clip(path, 200), why=why))
        else:
            notes[_MAX_NOTES:] = [_("Still more files could not be read.")]
        self._submission.incomplete = True


def _has(entries: list[TreeEntry], name: str) -> bool:
    return any(entry.name == name for entry in entries)


def _too_large(limit: int) -> str:
    return _("it is larger than the limit of {size} MiB").format(size=limit // MIB)


def gather(
    submission: Submission, entries: list[TreeEntry], modules: Iterable[str] = ()
) -> Submission:
    """Add the files in `entries` to the submission. What cannot be read only leaves a note."""
    with ExitStack() as opened:
        _Gatherer(submission, tuple(modules), opened).run(entries)
    return submission


def read_folder(folder: Path, modules: Iterable[str]) -> Submission:
    entry = on_disk(folder)
    return gather(Submission(id=entry.name, name=entry.name, files={}), [entry.as_root()], modules)


def is_foreign(folder: Path) -> bool:
    """Tell whether the folder is a virtual environment, or the course from the students' kit."""
    return (folder / _VENV_FILE).exists() or (folder / _KIT_FILE).exists()
