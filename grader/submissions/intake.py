"""This module turns the folder or zip that a teacher names into a list of submissions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from grader.errors import InputError
from grader.limits import MIB
from grader.submissions import lms_names, names
from grader.submissions.disk import on_disk
from grader.submissions.downloads import read_download, recognise
from grader.submissions.gathering import OTHER_ARCHIVES, gather, is_code
from grader.submissions.model import Intake, Submission
from grader.submissions.sorting import matching_modules
from grader.submissions.tree import Quota, TreeEntry, Unreadable, without_junk
from grader.text import clip, natural_order
from grader.translation import _
lazy from grader.submissions.archives import list_zip

MAX_WRAPPERS = 4
MAX_CLASS_LISTING = 64 * MIB
MAX_WRAPPED_ZIP_SIZE = 1024 * MIB

_SAMPLE_SIZE = 30


def _owner(entry: TreeEntry) -> str:
    """Return the student whom a top-level entry belongs to, or an empty text for a loose file."""
    if entry.children:
        return entry.name
    if entry.name.lower().endswith((".zip", *OTHER_ARCHIVES)) and "/" not in entry.name:
        return entry.name.rpartition(".")[0].removesuffix(".tar")
    return entry.name if entry.refusal and not ("/" in entry.name or is_code(entry.name)) else ""


class _ClassReader:
    def __init__(self, modules: tuple[str, ...], opened: ExitStack) -> None:
        self._modules, self._opened = modules, opened
        self.notes: list[str] = []

    def submissions(self, root: TreeEntry) -> Iterator[Submission]:
        entries = self._list(root)
        entries = self._unwrapped(entries, [root.name]) or entries
        from_lms, rest = recognise(entries, self._modules)
        if not from_lms and self._is_one_student(entries):
            note = _("{name} holds one student's work, and was graded as a class of one.")
            self.notes.append(note.format(name=root.name))
            yield self._student(_owner(root), [root])
            return
        yield from read_download(from_lms, self._modules)
        owned = defaultdict(list)
        for entry in rest:
            owned[_owner(entry)].append(entry)
        for entry in owned.pop("", []):
            why = entry.refusal or _("it lies in no student's folder or zip")
            note = _("{file} was not graded: {why}.")
            self.notes.append(note.format(file=clip(entry.name, 200), why=why))
        yield from (self._student(name, own) for name, own in owned.items())

    def _list(self, entry: TreeEntry) -> list[TreeEntry]:
        if entry.children:
            return without_junk(entry.children())
        if not entry.open or (entry.packed and entry.size > MAX_WRAPPED_ZIP_SIZE):
            return []
        return without_junk(list_zip(entry, Quota(MAX_CLASS_LISTING), self._opened))

    def _student(self, name: str, entries: list[TreeEntry]) -> Submission:
        roots = [entries[0].as_root(), *entries[1:]]
        return gather(Submission(id=name, name=name, files={}), roots, self._modules)

    def _exercises_in(self, entry: TreeEntry) -> set[str]:
        paths = self._student(entry.name, [entry]).files if _owner(entry) else [entry.name]
        return {module for path in paths for module in matching_modules(path, self._modules)}

    def _has_loose_work(self, entries: list[TreeEntry]) -> bool:
        return any(self._exercises_in(entry) for entry in entries if not _owner(entry))

    def _has_repeats(self, entries: list[TreeEntry]) -> bool:
        """Tell whether two folders or zips answer the same exercise, as two students would."""
        seen: set[str] = set()
        owned = [entry for entry in entries if _owner(entry)]
        for found in map(self._exercises_in, owned[:_SAMPLE_SIZE]):
            if seen & found:
                return True
            seen |= found
        return False

    def _unwrapped(self, entries: list[TreeEntry], path: list[str]) -> list[TreeEntry] | None:
        """Return the entries of the class, if `entries` is one folder or zip that wraps them."""
        owned = [entry for entry in entries if _owner(entry)]
        if len(owned) != 1 or len(path) > MAX_WRAPPERS or recognise(entries, self._modules)[0]:
            return None
        [wrapper] = owned
        inside = []
        found = None
        with suppress(Unreadable):  # It then counts as a student's, who gets a note.
            inside = self._list(wrapper)
        path = [*path, wrapper.name]
        if recognise(inside, self._modules)[0]:
            found = inside
        elif self._has_loose_work(inside) and len(inside) < 5:
            return None  # This is one student's folder, perhaps with older versions inside.
        elif self._has_repeats(inside) or wrapper.name.lower().endswith("submissions"):
            found = self._unwrapped(inside, path) or inside
            if found is inside:
                note = _("Each folder or zip in {name} was taken for a student.")
                self.notes.append(note.format(name="/".join(path)))
        if found := found or self._unwrapped(inside, path):
            beside = [entry for entry in entries if entry is not wrapper]
            return [*found, *beside]
        return None

    def _is_one_student(self, entries: list[TreeEntry]) -> bool:
        owned = [entry for entry in entries if _owner(entry)]
        if self._has_loose_work(entries):
            return not any(map(self._exercises_in, owned[:_SAMPLE_SIZE]))
        # One student may have a folder for each exercise, named after it and nothing else.
        matches = [names.match(_owner(entry), self._modules) for entry in owned[:_SAMPLE_SIZE]]
        named = all(match and match.likeness <= names.Likeness.SPELLING for match in matches)
        return bool(owned) and named and not self._has_repeats(owned)


def _holds_a_class(submission: Submission, modules: tuple[str, ...]) -> bool:
    fitting = Counter(
        m for path in submission.files if is_code(path) for m in matching_modules(path, modules)
    )
    from_lms = (lms_names.likeliest_entry(path.partition("/")[0]) for path in submission.files)
    lms_ids = {entry.id for entry in from_lms if entry and not entry.has_short_upload}
    return max(fitting.values(), default=0) >= 3 or len(lms_ids) > 1


def _warn_if_too_high(intake: Intake, modules: tuple[str, ...]) -> None:
    sample = intake.submissions[:_SAMPLE_SIZE]
    crowded = [submission.name for submission in sample if _holds_a_class(submission, modules)]
    if crowded and 2 * len(crowded) >= len(sample):
        note = _(
            "{name} was taken for one student, but seems to hold the work of many. "
            "Point at the folder or zip that has one entry for each student."
        )
        intake.notes.append(note.format(name=crowded[0]))


def distinct_id(wanted: str, taken: set[str]) -> str:
    """Return an id like `wanted` that is not yet taken, and add it to `taken`."""
    id_ = wanted
    while id_ in taken:
        id_ += "+"
    taken.add(id_)
    return id_


def in_order(submissions: Iterable[Submission]) -> list[Submission]:
    return sorted(submissions, key=lambda s: (natural_order(s.name), natural_order(s.id)))


def read_class(path: Path, modules: Iterable[str], avoiding: tuple[Path, ...] = ()) -> Intake:
    """Read a class. `modules` are the course's. The teacher's paths in `avoiding` are skipped."""
    root = on_disk(path, avoiding)
    modules = tuple(modules)
    if not (root.children or root.is_zip):
        cause = _("{path} is neither a folder nor a zip. For one file, use “grader check”.")
        raise InputError(cause.format(path=path))
    submissions = []
    ids: set[str] = set()
    contents: dict[bytes, bytes] = {}
    try:
        with ExitStack() as opened:
            reader = _ClassReader(modules, opened)
            for submission in reader.submissions(root):
                submission.id = distinct_id(submission.id, ids)
                # Files that the whole class was given are held once.
                submission.files = {
                    p: contents.setdefault(c, c) for p, c in submission.files.items()
                }
                submissions.append(submission)
    except Unreadable as error:
        cause = _("{file} could not be read: {why}.")
        raise InputError(cause.format(file=path, why=error)) from None
    if not submissions:
        cause = _("{path} holds no submissions. Expected a folder or a zip for each student.")
        raise InputError(cause.format(path=path))
    intake = Intake(submissions=in_order(submissions), notes=reader.notes)
    _warn_if_too_high(intake, modules)
    return intake
