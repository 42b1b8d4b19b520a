"""From what the teacher points at to a list of submissions."""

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

_SAMPLE = 30


def _owner(node: TreeEntry) -> str:
    """The student that an entry at the top of a class stands for; empty for a loose file."""
    if node.children:
        return node.name
    if node.name.lower().endswith((".zip", *OTHER_ARCHIVES)) and "/" not in node.name:
        return node.name.rpartition(".")[0].removesuffix(".tar")
    return node.name if node.refusal and not ("/" in node.name or is_code(node.name)) else ""


class _ClassReader:
    def __init__(self, modules: tuple[str, ...], opened: ExitStack) -> None:
        self._modules, self._opened = modules, opened
        self.notes: list[str] = []

    def submissions(self, root: TreeEntry) -> Iterator[Submission]:
        nodes = self._list(root)
        nodes = self._unwrapped(nodes, [root.name]) or nodes
        entries, rest = recognise(nodes, self._modules)
        if not entries and self._is_one_student(nodes):
            note = _("{name} holds one student's work, and was graded as a class of one.")
            self.notes.append(note.format(name=root.name))
            yield self._student(_owner(root), [root])
            return
        yield from read_download(entries, self._modules)
        owned = defaultdict(list)
        for node in rest:
            owned[_owner(node)].append(node)
        for node in owned.pop("", []):
            why = node.refusal or _("it lies in no student's folder or zip")
            note = _("{file} was not graded: {why}.")
            self.notes.append(note.format(file=clip(node.name, 200), why=why))
        yield from (self._student(name, own) for name, own in owned.items())

    def _list(self, node: TreeEntry) -> list[TreeEntry]:
        if node.children:
            return without_junk(node.children())
        if not node.open or (node.packed and node.size > MAX_WRAPPED_ZIP_SIZE):
            return []
        return without_junk(list_zip(node, Quota(MAX_CLASS_LISTING), self._opened))

    def _student(self, name: str, nodes: list[TreeEntry]) -> Submission:
        roots = [nodes[0].as_root(), *nodes[1:]]
        return gather(Submission(id=name, name=name, files={}), roots, self._modules)

    def _exercises_in(self, node: TreeEntry) -> set[str]:
        paths = self._student(node.name, [node]).files if _owner(node) else [node.name]
        return {module for path in paths for module in matching_modules(path, self._modules)}

    def _has_loose_work(self, nodes: list[TreeEntry]) -> bool:
        return any(self._exercises_in(node) for node in nodes if not _owner(node))

    def _has_repeats(self, nodes: list[TreeEntry]) -> bool:
        """Two of the folders or zips answer the same exercise, as two students would."""
        seen: set[str] = set()
        for found in map(self._exercises_in, [node for node in nodes if _owner(node)][:_SAMPLE]):
            if seen & found:
                return True
            seen |= found
        return False

    def _unwrapped(self, nodes: list[TreeEntry], path: list[str]) -> list[TreeEntry] | None:
        """The entries of the class, if `nodes` is one folder or zip that only wraps them."""
        owned = [node for node in nodes if _owner(node)]
        if len(owned) != 1 or len(path) > MAX_WRAPPERS or recognise(nodes, self._modules)[0]:
            return None
        [wrapper], inside, found = owned, [], None
        with suppress(Unreadable):  # It is then a student's, who is told so.
            inside = self._list(wrapper)
        path = [*path, wrapper.name]
        if recognise(inside, self._modules)[0]:
            found = inside
        elif self._has_loose_work(inside) and len(inside) < 5:
            return None  # A student's own folder, perhaps with older versions below it.
        elif self._has_repeats(inside) or wrapper.name.lower().endswith("submissions"):
            found = self._unwrapped(inside, path) or inside
            note = _("Each folder or zip in {name} was taken for a student.")
            self.notes += [note.format(name="/".join(path))] * (found is inside)
        if found := found or self._unwrapped(inside, path):
            beside = [node for node in nodes if node is not wrapper]
            return [*found, *beside]
        return None

    def _is_one_student(self, nodes: list[TreeEntry]) -> bool:
        owned = [node for node in nodes if _owner(node)]
        if self._has_loose_work(nodes):
            return not any(map(self._exercises_in, owned[:_SAMPLE]))
        # A folder for each exercise. Students' folders may hold an exercise's name too.
        matches = [names.match(_owner(node), self._modules) for node in owned[:_SAMPLE]]
        named = all(match and match.likeness <= names.Likeness.SPELLING for match in matches)
        return bool(owned) and named and not self._has_repeats(owned)


def _holds_a_class(submission: Submission, modules: tuple[str, ...]) -> bool:
    fitting = Counter(
        m for path in submission.files if is_code(path) for m in matching_modules(path, modules)
    )
    entries = (lms_names.likeliest_entry(path.partition("/")[0]) for path in submission.files)
    lms_ids = {entry.id for entry in entries if entry and len(entry.upload) not in (1, 2)}
    return max(fitting.values(), default=0) >= 3 or len(lms_ids) > 1


def _check_level(intake: Intake, modules: tuple[str, ...]) -> None:
    sample = intake.submissions[:_SAMPLE]
    crowded = [submission.name for submission in sample if _holds_a_class(submission, modules)]
    if crowded and 2 * len(crowded) >= len(sample):
        note = _(
            "{name} was taken for one student, but seems to hold the work of many. "
            "Point at the folder or zip that has one entry for each student."
        )
        intake.notes.append(note.format(name=crowded[0]))


def distinct_id(wanted: str, taken: set[str]) -> str:
    """Adds it to `taken`."""
    id_ = wanted
    while id_ in taken:
        id_ += "+"
    taken.add(id_)
    return id_


def in_order(submissions: Iterable[Submission]) -> list[Submission]:
    return sorted(submissions, key=lambda s: (natural_order(s.name), natural_order(s.id)))


def read_class(path: Path, modules: Iterable[str], avoiding: tuple[Path, ...] = ()) -> Intake:
    """`modules` are the course's. `avoiding` names what is the teacher's own, if it lies inside."""
    root, modules = on_disk(path, avoiding), tuple(modules)
    if not (root.children or root.is_zip):
        cause = _("{path} is neither a folder nor a zip. For one file, use “grader check”.")
        raise InputError(cause.format(path=path))
    submissions, ids = [], set[str]()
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
        raise InputError(
            _("{file} could not be read: {why}.").format(file=path, why=error)
        ) from None
    if not submissions:
        cause = _("{path} holds no submissions. Expected a folder or a zip for each student.")
        raise InputError(cause.format(path=path))
    intake = Intake(submissions=in_order(submissions), notes=reader.notes)
    _check_level(intake, modules)
    return intake
