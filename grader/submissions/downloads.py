"""The entries of an LMS download, put together student by student."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile

from msgspec import structs

from grader.results import Origin
from grader.submissions import lms_names, names
from grader.submissions.gathering import Mentions, gather, is_code, without_copy_suffix
from grader.submissions.lms_names import DownloadEntry
from grader.submissions.model import Submission
from grader.submissions.names import Likeness
from grader.submissions.sorting import SMALL_FILE, matching_modules, split_name
from grader.submissions.tree import Quota, TreeEntry, Unreadable
from grader.text import decode
from grader.translation import _

Entries = list[tuple[DownloadEntry, TreeEntry]]

_RECEIPT_NAME = re.compile(r"[^\n:]{1,40}: *([^\n]{1,200}) \(([^\n()]{1,200})\)")
_RECEIPT_FILE = re.compile(r"^\tOriginal filename: ([^\r\n/]+)\r?\n\tFilename: ([^\r\n]+)", re.M)


def _has_short_upload(entry: DownloadEntry) -> bool:
    """Canvas's numbers for files are long, except on a server that is new."""
    return len(entry.upload) in (1, 2)


def _readings(node: TreeEntry, modules: tuple[str, ...]) -> dict[str, DownloadEntry]:
    found = lms_names.entries_by_system(node.name, is_folder=bool(node.children))
    # To the pattern, “task_8_7_anna.py” is the file anna.py from student number 8.
    if (entry := found.get("canvas")) and _has_short_upload(entry):
        is_own_name = matching_modules(node.name, modules) and not matching_modules(
            entry.file, modules
        )
        if is_own_name:
            del found["canvas"]
    return found


def _has_blackboards_signs(entries: Entries) -> bool:
    """Any file may have a time in its name. Blackboard adds a word, and a receipt."""
    return any(f"{entry.id}_attempt_" in node.name or not entry.file for entry, node in entries)


def _is_plausible(system: str, entries: Entries, nodes: list[TreeEntry]) -> bool:
    if system == "blackboard":
        students = {entry.id for entry, _node in entries}
        is_all = len(students) > 1 and len(entries) == len(nodes)
        return is_all or _has_blackboards_signs(entries)
    if system != "canvas":
        return True
    if all(node.is_zip for _entry, node in entries):
        # Students name their own zips with dates and numbers too, but seldom all of them alike.
        uploads = {entry.upload for entry, _node in entries}
        zips = sum(node.is_zip for node in nodes)
        return len(uploads) == len(entries) and 2 * len(entries) >= zips
    # A teacher's “results_2027_11_final.csv” may lie beside the students' folders.
    folders = sum(bool(node.children or node.is_zip) for node in nodes)
    return len(entries) > folders or not all(_has_short_upload(e) for e, _node in entries)


def recognise(nodes: list[TreeEntry], modules: tuple[str, ...]) -> tuple[Entries, list[TreeEntry]]:
    """Return the entries that an LMS has named, and the rest.

    A download comes from one system: the one whose pattern fits the most entries.
    """
    by_system: dict[str, Entries] = {"canvas": [], "moodle": [], "blackboard": []}
    for node in nodes:
        for system, entry in _readings(node, modules).items():
            by_system[system].append((entry, node))
    layouts = [own for system, own in by_system.items() if _is_plausible(system, own, nodes)]
    if _has_blackboards_signs(by_system["blackboard"]):
        layouts.insert(0, by_system["blackboard"])  # The first wins a tie.
    entries = max(layouts, key=len)
    named = {id(node) for _entry, node in entries}
    return entries, [node for node in nodes if id(node) not in named]


def _restore_names(submission: Submission, modules: tuple[str, ...]) -> None:
    """Take off Canvas's suffix, unless the name is meant as it stands."""
    files, mentions = submission.files, Mentions(submission.files)
    for name in [name for name in files if "/" not in name]:
        original = without_copy_suffix(name)
        if original in files or name in mentions:
            continue
        before, after = (names.match(split_name(n)[0], modules) for n in (name, original))
        if before and after and before.modules != after.modules and not after.likeness:
            note = _("{file} may be a second upload of {original}, or meant as it is named.")
            submission.notes.append(note.format(file=name, original=original))
            submission.incomplete = True
        elif not before or (after and before.likeness > Likeness.SPELLING):
            files[original] = files.pop(name)


def _read_receipt(submission: Submission, entries: Entries) -> dict[str, str]:
    """Take the student's name from Blackboard's receipt. Returns the files' original names."""
    text = ""
    for entry, node in entries:
        if not entry.file and node.open and node.size <= SMALL_FILE:
            with suppress(Unreadable):
                text = decode(node.read())
    if (found := _RECEIPT_NAME.match(text)) and entries[0][0].id.endswith(f"_{found[2]}"):
        submission.name, submission.id = found[1], found[2]
    return {altered: original for original, altered in _RECEIPT_FILE.findall(text)}


def _submission(id_: str, entries: Entries, modules: tuple[str, ...]) -> Submission:
    attempt = max(entry.attempt for entry, _node in entries)
    latest = [(entry, node) for entry, node in entries if entry.attempt == attempt]
    first, first_node = min(latest, key=lambda pair: pair[0].is_typed)
    origin = Origin(first.system, first_node.name, any(e.late for e, _node in latest), attempt)
    submission = Submission(id=id_, name=first.name or id_, files={}, origin=origin)
    originals = _read_receipt(submission, latest) if attempt else {}
    nodes = []
    for entry, node in entries:
        if entry.is_typed:
            note = _("{file} is text or a link that was typed into the LMS. Read it there.")
            submission.notes.append(note.format(file=node.name))
            for typed in node.children() if node.children else [node]:
                submission.unread_digests[typed.name] = typed.digest(Quota(SMALL_FILE))
        elif entry.attempt != attempt:
            if entry.file:
                why = _("it belongs to an earlier attempt")
                submission.unread[f"{entry.attempt}/{entry.file}"] = why
        elif entry.file:
            nodes.append(structs.replace(node, name=originals.get(node.name, entry.file)))
        elif not node.open:
            nodes.append(node.as_root())
    gather(submission, nodes, modules)
    if first.system == "canvas":
        _restore_names(submission, modules)
    if len(nodes) < len(entries) and not any(map(is_code, submission.files)):
        submission.incomplete = True  # The work may be in the LMS's own text box.
    return submission


def _shared_start(prefixes: Iterable[str]) -> str:
    """The assignment's name: the words that all begin with. The last is always the user's."""
    columns = zip(*(prefix.split("_")[:-1] for prefix in prefixes), strict=False)
    return "".join(f"{words[0]}_" for words in takewhile(lambda w: len(set(w)) == 1, columns))


def read_download(entries: Entries, modules: tuple[str, ...]) -> Iterator[Submission]:
    by_student: dict[str, Entries] = defaultdict(list)
    for entry, node in entries:
        by_student[entry.id].append((entry, node))
    is_blackboard = any(entry.system == "blackboard" for entry, _node in entries)
    assignment = _shared_start(by_student) if is_blackboard else ""
    for id_, own in by_student.items():
        yield _submission(id_.removeprefix(assignment), own, modules)
