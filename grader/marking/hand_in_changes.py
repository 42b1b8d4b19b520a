"""These functions tell whether two hand-ins hold the same work, and what differs if not."""

import posixpath
from collections.abc import Iterator

from grader.marking.store.records import HandIn
from grader.text import clip
from grader.translation import _


def _are_among(files: dict[str, str], paths: list[str], others: dict[str, str]) -> bool:
    return {files[path] for path in paths} <= set(others.values())


def is_same_work(old: HandIn, new: HandIn, exercise: str) -> bool:
    """Tell whether an exercise's work is unchanged. Names are ignored, as an LMS changes them."""
    before, after = old.works[exercise], new.works[exercise]
    if old.files is None or new.files is None:
        # A fingerprint covers the graded files, and says nothing of the others.
        return before.fingerprint == after.fingerprint and not after.has_ungraded_parts
    has_same_program = old.files.get(before.program) == new.files.get(after.program)
    if not has_same_program or before.written != after.written:
        return False
    if sorted(old.files.values()) == sorted(new.files.values()):
        return True
    # A program may open a file by a name that it works out. Then the verdicts give it away.
    return (
        before.verdicts == after.verdicts
        and _are_among(old.files, before.parts + before.asides, new.files)
        and _are_among(new.files, after.parts, old.files)
    )


def came_at_same_time(one: HandIn, other: HandIn) -> bool:
    return (one.late, one.submitted_at) == (other.late, other.submitted_at)


def is_same_hand_in(one: HandIn, other: HandIn) -> bool:
    """Tell whether two hand-ins have the same time, and the same work for all shared exercises."""
    pairs = [(one.works[id_], other.works[id_]) for id_ in one.works.keys() & other.works.keys()]
    if one.files is None or other.files is None:
        are_alike = all(a.fingerprint == b.fingerprint for a, b in pairs)
    else:
        are_alike = all(a.version == b.version or not (a.verdicts or b.verdicts) for a, b in pairs)
    return bool(pairs) and are_alike and came_at_same_time(one, other)


def _differences(before: dict[str, str], after: dict[str, str]) -> Iterator[str]:
    kept = set(before.values()) & set(after.values())
    old, new = (
        {posixpath.basename(path) for path, content in files.items() if content not in kept}
        for files in (before, after)
    )
    for name in sorted(old | new):
        if name not in old:
            yield _("{file} is new").format(file=name)
        elif name not in new:
            yield _("{file} is gone").format(file=name)
        else:
            yield _("{file} has changed").format(file=name)


def changed_files(old: HandIn, new: HandIn) -> str:
    """Describe the files that differ. Return "" if none does, or if that is not known."""
    if old.files is None or new.files is None:
        return ""
    return clip(", ".join(_differences(old.files, new.files)), 300)


def changed_work(old: HandIn | None, new: HandIn, exercise: str) -> str:
    """Describe what differs in the work for one exercise. Return "" if that is not known."""
    if not old or old.files is None or new.files is None or exercise not in old.works:
        return ""
    before, after = old.works[exercise], new.works[exercise]
    paths = {*before.parts, *before.asides, *after.parts}
    parts = ({p: files[p] for p in paths & files.keys()} for files in (old.files, new.files))
    found = list(_differences(*parts))
    if before.written != after.written:
        found.append(_("the written answer has changed"))
    return clip(", ".join(found), 300) or changed_files(old, new)


def parts_left_out(old: HandIn, new: HandIn, exercise: str) -> list[str]:
    """Return the graded files that the earlier hand-in had, and that the later has not."""
    before, after = old.works[exercise], new.works[exercise]
    names = set(map(posixpath.basename, new.files or ()))
    needed = [] if before.has_ungraded_parts else before.parts
    left_out = [
        path
        for path in needed
        if posixpath.basename(path) not in names and not (path == before.program and after.program)
    ]
    if before.written and not after.written:
        left_out.append(_("the written answer"))
    return left_out
