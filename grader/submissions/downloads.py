"""This module puts the entries of an LMS download together, student by student."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile

from msgspec import structs

from grader.results import Origin
from grader.submissions import lms_names, names
from grader.submissions.gathering import Mentions, gather, is_code, without_copy_suffix
from grader.submissions.lms_names import ParsedName
from grader.submissions.model import Submission
from grader.submissions.names import Likeness
from grader.submissions.sorting import SMALL_FILE, matching_modules, split_name
from grader.submissions.tree import Quota, TreeEntry, Unreadable
from grader.text import decode
from grader.translation import _

Uploads = list[tuple[ParsedName, TreeEntry]]
"""Each upload is a parsed name, together with the file or folder that has it."""

_RECEIPT_NAME = re.compile(r"[^\n:]{1,40}: *([^\n]{1,200}) \(([^\n()]{1,200})\)")
_RECEIPT_FILE = re.compile(r"^\tOriginal filename: ([^\r\n/]+)\r?\n\tFilename: ([^\r\n]+)", re.M)


def _parse_name(entry: TreeEntry, modules: tuple[str, ...]) -> dict[str, ParsedName]:
    found = lms_names.entries_by_system(entry.name, is_folder=bool(entry.children))
    # To the pattern, “task_8_7_anna.py” is the file anna.py from student number 8.
    if (parsed := found.get("canvas")) and parsed.has_short_upload:
        fits_as_a_whole = matching_modules(entry.name, modules)
        if fits_as_a_whole and not matching_modules(parsed.file, modules):
            del found["canvas"]
    return found


def _has_blackboards_signs(uploads: Uploads) -> bool:
    """Look for Blackboard's word “attempt” or its receipt, as any name may hold a time."""
    return any(
        f"{parsed.id}_attempt_" in entry.name or not parsed.file for parsed, entry in uploads
    )


def _is_plausible(system: str, uploads: Uploads, entries: list[TreeEntry]) -> bool:
    if system == "blackboard":
        students = {parsed.id for parsed, _entry in uploads}
        is_all = len(students) > 1 and len(uploads) == len(entries)
        return is_all or _has_blackboards_signs(uploads)
    if system != "canvas":
        return True
    if all(entry.is_zip for _parsed, entry in uploads):
        # Students name their own zips with dates and numbers too, but seldom all of them alike.
        numbers = {parsed.upload for parsed, _entry in uploads}
        zips = sum(1 for entry in entries if entry.is_zip)
        return len(numbers) == len(uploads) and 2 * len(uploads) >= zips
    # A teacher's “results_2027_11_final.csv” may lie beside the students' folders.
    folders = sum(1 for entry in entries if entry.children or entry.is_zip)
    return len(uploads) > folders or not all(e.has_short_upload for e, _entry in uploads)


def recognise(
    entries: list[TreeEntry], modules: tuple[str, ...]
) -> tuple[Uploads, list[TreeEntry]]:
    """Return the entries that an LMS has named, and the rest.

    A download comes from one system: the one whose pattern fits the most entries.
    """
    by_system: dict[str, Uploads] = {"canvas": [], "moodle": [], "blackboard": []}
    for entry in entries:
        for system, parsed in _parse_name(entry, modules).items():
            by_system[system].append((parsed, entry))
    layouts = [own for system, own in by_system.items() if _is_plausible(system, own, entries)]
    if _has_blackboards_signs(by_system["blackboard"]):
        layouts.insert(0, by_system["blackboard"])  # The first wins a tie.
    uploads = max(layouts, key=len)
    taken = {id(entry) for _parsed, entry in uploads}
    return uploads, [entry for entry in entries if id(entry) not in taken]


def _restore_names(submission: Submission, modules: tuple[str, ...]) -> None:
    """Take off Canvas's suffix, unless the name is meant as it stands."""
    files = submission.files
    mentions = Mentions(files)
    for name in [name for name in files if "/" not in name]:
        original = without_copy_suffix(name)
        if original in files or name in mentions:
            continue
        before, after = (names.match(split_name(n)[0], modules) for n in (name, original))
        is_exact_without = after and after.likeness is Likeness.EXACT
        if before and after and is_exact_without and before.modules != after.modules:
            note = _("{file} may be a second upload of {original}, or meant as it is named.")
            submission.notes.append(note.format(file=name, original=original))
            submission.incomplete = True
        elif not before or (after and before.likeness > Likeness.SPELLING):
            files[original] = files.pop(name)


def _read_receipt(submission: Submission, uploads: Uploads) -> dict[str, str]:
    """Take the student's name from Blackboard's receipt, and return the files' original names."""
    text = ""
    for parsed, entry in uploads:
        if not parsed.file and entry.open and entry.size <= SMALL_FILE:
            with suppress(Unreadable):
                text = decode(entry.read())
    if (found := _RECEIPT_NAME.match(text)) and uploads[0][0].id.endswith(f"_{found[2]}"):
        submission.name, submission.id = found[1], found[2]
    return {altered: original for original, altered in _RECEIPT_FILE.findall(text)}


def _submission(id_: str, uploads: Uploads, modules: tuple[str, ...]) -> Submission:
    attempt = max(parsed.attempt for parsed, _entry in uploads)
    latest = [(parsed, entry) for parsed, entry in uploads if parsed.attempt == attempt]
    first, first_entry = min(latest, key=lambda pair: pair[0].is_typed)
    origin = Origin(first.system, first_entry.name, any(e.late for e, _entry in latest), attempt)
    submission = Submission(id=id_, name=first.name or id_, files={}, origin=origin)
    originals = _read_receipt(submission, latest) if attempt else {}
    entries = []
    for parsed, entry in uploads:
        if parsed.is_typed:
            note = _("{file} is text or a link that was typed into the LMS. Read it there.")
            submission.notes.append(note.format(file=entry.name))
            for typed in entry.children() if entry.children else [entry]:
                submission.unread_digests[typed.name] = typed.digest(Quota(SMALL_FILE))
        elif parsed.attempt != attempt:
            if parsed.file:
                why = _("it belongs to an earlier attempt")
                submission.unread[f"{parsed.attempt}/{parsed.file}"] = why
        elif parsed.file:
            entries.append(structs.replace(entry, name=originals.get(entry.name, parsed.file)))
        elif not entry.open:
            entries.append(entry.as_root())
    gather(submission, entries, modules)
    if first.system == "canvas":
        _restore_names(submission, modules)
    if len(entries) < len(uploads) and not any(map(is_code, submission.files)):
        submission.incomplete = True  # The work may be in the LMS's own text box.
    return submission


def _shared_start(prefixes: Iterable[str]) -> str:
    """Return the assignment's name, which all prefixes begin with. A last word is the user's."""
    columns = zip(*(prefix.split("_")[:-1] for prefix in prefixes), strict=False)
    return "".join(f"{words[0]}_" for words in takewhile(lambda w: len(set(w)) == 1, columns))


def read_download(uploads: Uploads, modules: tuple[str, ...]) -> Iterator[Submission]:
    """Yield one submission for each student, with the files of the latest attempt."""
    by_student: dict[str, Uploads] = defaultdict(list)
    for parsed, entry in uploads:
        by_student[parsed.id].append((parsed, entry))
    is_blackboard = any(parsed.system == "blackboard" for parsed, _entry in uploads)
    assignment = _shared_start(by_student) if is_blackboard else ""
    for id_, own in by_student.items():
        yield _submission(id_.removeprefix(assignment), own, modules)
