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
from grader.submissions.lms_names import Entry
from grader.submissions.model import Submission
from grader.submissions.names import Likeness
from grader.submissions.sorting import SMALL_FILE, modules_for, split_name
from grader.submissions.tree import Node, Unreadable
from grader.text import decode
from grader.translation import _

Entries = list[tuple[Entry, Node]]

_RECEIPT_NAME = re.compile(r"[^\n:]{1,40}: *([^\n]{1,200}) \(([^\n()]{1,200})\)")
_RECEIPT_FILE = re.compile(r"^\tOriginal filename: ([^\r\n/]+)\r?\n\tFilename: ([^\r\n]+)", re.M)


def _entry(node: Node, modules: tuple[str, ...]) -> Entry | None:
    entry = lms_names.parse(node.name, is_folder=bool(node.children))
    # To the pattern, “task_8_7_anna.py” is the file anna.py from student number 8.
    if entry and entry.system == "canvas" and len(entry.upload) in (1, 2):
        is_own_name = modules_for(node.name, modules) and not modules_for(entry.file, modules)
        return None if is_own_name else entry
    return entry


def recognise(nodes: list[Node], modules: tuple[str, ...]) -> tuple[Entries, list[Node]]:
    """The entries that an LMS has named, and the rest."""
    parsed = [(_entry(node, modules), node) for node in nodes]
    entries = [(entry, node) for entry, node in parsed if entry]
    if all(entry.system == "canvas" and node.is_zip for entry, node in entries):
        # Students name their own zips with dates and numbers too, but seldom all of them alike.
        uploads = {entry.upload for entry, _node in entries}
        if len(uploads) < len(entries) or 2 * len(entries) < sum(node.is_zip for node in nodes):
            return [], nodes
    return entries, [node for entry, node in parsed if not entry]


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
    by_student: dict[tuple[str, str], Entries] = defaultdict(list)
    for entry, node in entries:
        by_student[entry.system, entry.id].append((entry, node))
    assignment = _shared_start(id_ for system, id_ in by_student if system == "blackboard")
    for (system, id_), own in by_student.items():
        user = id_.removeprefix(assignment) if system == "blackboard" else id_
        yield _submission(user, own, modules)
