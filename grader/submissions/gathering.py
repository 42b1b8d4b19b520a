"""Reading one student's files, within limits, and holding only those that grading can use."""

import posixpath
import re
from collections import deque
from collections.abc import Iterable
from contextlib import ExitStack

from grader.languages.registry import language_of_code
from grader.limits import MIB
from grader.submissions.model import Submission
from grader.submissions.sorting import SMALL_FILE, matching_modules, split_name
from grader.submissions.tree import Quota, TreeEntry, Unreadable, without_junk
from grader.text import clip, decode
from grader.translation import _
lazy from grader.submissions.archives import list_zip

MAX_SUBMITTED_FILE_SIZE = 8 * MIB
MAX_TOTAL_SIZE = 32 * MIB
MAX_FILES = 2000
MAX_FOLDER_DEPTH = 16
MAX_ZIP_DEPTH = 4
MAX_INNER_ZIPS_SIZE = 256 * MIB
MAX_LISTING = 10 * MIB

VENV_FILE = "pyvenv.cfg"
KIT_FILE = "course.yaml"
_VENV_SCRIPTS = {"bin", "scripts"}
_VENV_PARTS = {*_VENV_SCRIPTS, "etc", "include", "lib", "lib64", "share"}
OTHER_ARCHIVES = (".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz", ".zst")
_NEVER_INPUT = (".doc", ".docx", ".exe", ".mov", ".mp4", ".odt", ".pages", ".pdf", ".pptx")
_COURSES_OWN = re.compile(r"/shared/[^/]+$|/examples/[^/]+/[^/]+/")
_MOST_NOTES = 50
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
    """Canvas calls a second upload of a.py “a-1.py”, and after many, “a-<UUID>.py”."""
    suffix = r"-(?:[0-9]{1,3}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
    return re.sub(rf"(?<=.){suffix}(?=(?:\.[A-Za-z]\w*){{0,2}}$)", "", name, count=1)


class _Gathering:
    def __init__(self, submission: Submission, modules: tuple[str, ...], opened: ExitStack) -> None:
        self._submission, self._modules, self._opened = submission, modules, opened
        self._room, self._room_for_zips = Quota(MAX_TOTAL_SIZE), Quota(MAX_INNER_ZIPS_SIZE)
        self._room_for_digests = Quota(MAX_TOTAL_SIZE)
        self._listing, self._entries = Quota(MAX_LISTING), 0

    def run(self, nodes: list[TreeEntry]) -> None:
        others = []
        found = self._files(nodes)
        for path, node in found:
            if (
                is_code(path)
                or path.lower().endswith(".md")
                or matching_modules(path, self._modules)
            ):
                self._keep(path, self._read(path, node))
            elif path.lower().endswith(OTHER_ARCHIVES):
                self._refuse(path, _("only zip archives are opened"))
            elif node.is_zip_with_no_ending():
                self._refuse(path, _("it is a zip archive, but its name does not end with .zip"))
            else:
                others.append((path, node))
        mentions = Mentions(self._submission.files)
        for path, node in others:
            self._consider(path, node, mentions)
        self._submission.files = dict(sorted(self._submission.files.items()))
        for path, node in sorted(found, key=lambda pair: pair[1].size):
            if path not in self._submission.files:
                self._note_digest(path, node)

    def _note_digest(self, path: str, node: TreeEntry) -> None:
        self._submission.unread_digests[path] = node.digest(self._room_for_digests)

    def _files(self, nodes: list[TreeEntry]) -> list[tuple[str, TreeEntry]]:
        """Level by level, so that what a limit cuts off is what lies deepest."""
        files = []
        waiting = deque((node.name, node, 0, False) for node in nodes)
        while waiting:
            path, node, zips, in_kit = waiting.popleft()
            try:
                if node.refusal:
                    raise Unreadable(node.refusal)
                if node.children or node.is_zip:
                    inside = self._inside(path, node, zips)
                    in_kit |= not node.is_root and _has(inside, KIT_FILE)
                    prefix, zips = "" if node.is_root else f"{path}/", zips + node.is_zip
                    waiting += ((prefix + child.name, child, zips, in_kit) for child in inside)
                elif not in_kit:
                    files.append((path, node))
                elif matching_modules(path, self._modules) and not _COURSES_OWN.search(path):
                    why = _("it lies in the folder of the course, and must be moved out of it")
                    self._submission.unread[path] = why
                    self._note_digest(path, node)
            except Unreadable as error:
                self._note_digest(path, node)
                self._refuse(path, str(error))
        return files

    def _inside(self, path: str, node: TreeEntry, zips: int) -> list[TreeEntry]:
        if path.count("/") >= MAX_FOLDER_DEPTH or zips + node.is_zip > MAX_ZIP_DEPTH:
            raise Unreadable(_("it is nested too deeply"))
        too_many = _("the submission holds more than {count} files").format(count=MAX_FILES)
        if self._entries >= MAX_FILES:
            raise Unreadable(too_many)
        inside = without_junk(node.children() if node.children else self._unzip(node))
        if _has(inside, VENV_FILE):
            inside = [self._without_venv(child) for child in inside if child.name != VENV_FILE]
        room, self._entries = MAX_FILES - self._entries, self._entries + len(inside)
        if len(inside) > room:
            self._refuse(_("Part of {name}").format(name=path), too_many)
            inside = sorted(inside, key=lambda child: not is_code(child.name))[:room]
        return inside

    def _without_venv(self, node: TreeEntry) -> TreeEntry:
        """Students do save their work in Scripts, and in lib beside the installed packages."""
        name = node.name.lower()
        if name not in _VENV_PARTS:
            return node
        listed = node.children() if node.children else []
        own = [child for child in listed if child.open and is_code(child.name)]
        if name in _VENV_SCRIPTS:
            own = [child for child in own if matching_modules(child.name, self._modules)]
        return TreeEntry(node.name, children=lambda: own)

    def _unzip(self, node: TreeEntry) -> list[TreeEntry]:
        if node.packed and not self._room_for_zips.take(node.size):
            raise Unreadable(_too_large(MAX_INNER_ZIPS_SIZE))
        return list_zip(node, self._listing, self._opened)

    def _consider(self, path: str, node: TreeEntry, mentions: Mentions) -> None:
        """A file that is not code is held if it is small text, or if the code names it."""
        name = posixpath.basename(path)
        if not name.lower().endswith(_NEVER_INPUT):
            content = self._read(path, node) if node.size <= SMALL_FILE else b"\0"
            if content is None or b"\0" not in content:
                return self._keep(path, content)
            if name in mentions or without_copy_suffix(name) in mentions:
                return self._keep(path, self._read(path, node))
        self._submission.unread[path] = _("it is not code, and no program names it")
        return None

    def _read(self, path: str, node: TreeEntry) -> bytes | None:
        try:
            if node.size > MAX_SUBMITTED_FILE_SIZE:
                raise Unreadable(_too_large(MAX_SUBMITTED_FILE_SIZE))
            if not self._room.take(node.size):
                cause = _("the submission holds more than {size} MiB of code and data")
                raise Unreadable(cause.format(size=MAX_TOTAL_SIZE // MIB))
            return node.read()
        except Unreadable as error:
            self._refuse(path, str(error))
            return None

    def _keep(self, path: str, content: bytes | None) -> None:
        """Two different files with one path are both kept, as if one were a copy."""
        files = self._submission.files
        if content is not None and files.setdefault(path, content) != content:
            stem, ending = posixpath.splitext(path)
            files[f"{stem} ({len(files) + 1}){ending}"] = content

    def _refuse(self, path: str, why: str) -> None:
        notes, note = self._submission.notes, _("{file} could not be read: {why}.")
        if len(notes) < _MOST_NOTES:
            notes.append(note.format(file=clip(path, 200), why=why))
        else:
            notes[_MOST_NOTES:] = [_("Still more files could not be read.")]
        self._submission.incomplete = True


def _has(nodes: list[TreeEntry], name: str) -> bool:
    return any(node.name == name for node in nodes)


def _too_large(limit: int) -> str:
    return _("it is larger than the limit of {size} MiB").format(size=limit // MIB)


def gather(
    submission: Submission, nodes: list[TreeEntry], modules: Iterable[str] = ()
) -> Submission:
    """Add the files in `nodes`. Nothing in them can make this fail."""
    with ExitStack() as opened:
        _Gathering(submission, tuple(modules), opened).run(nodes)
    return submission
