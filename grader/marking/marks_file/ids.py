"""This module finds a student, an exercise or a case by what the teacher has typed."""

from collections import defaultdict
from collections.abc import Collection
from difflib import get_close_matches
from functools import cached_property

from grader.course.document import nearest
from grader.errors import InputError
from grader.marking.marks_file.rows import ID_SIGN
from grader.sheets.names import spellings
from grader.sheets.table import number, squeezed
from grader.text import clip, natural_order
from grader.translation import _


class Ids:
    """Finds an id as it was typed, or as a spreadsheet has rewritten it."""

    def __init__(self, ids: Collection[str], names: Collection[str] = ()) -> None:
        self._ids = ids
        self._alike: dict[object, set[str]] = defaultdict(set)
        for id_, name in (*zip(ids, ids, strict=True), *zip(ids, names, strict=False)):
            self._alike[self._normalized(name)].add(id_)
        self._names = dict(zip(ids, names, strict=False))

    @cached_property
    def _by_spelling(self) -> dict[str, set[str]]:
        """Map each name, with the surname first or last, to the ids that have it."""
        found = defaultdict(set)
        for id_, name in self._names.items():
            for spelling in spellings(name):
                found[spelling].add(id_)
        return found

    @staticmethod
    def _normalized(text: str) -> object:
        as_number = number(text)
        return as_number if as_number is not None else (squeezed(text) or text)

    def find(self, typed: str) -> str | None:
        """Return the one id that the text fits, if any. Raise InputError if several do."""
        bare = typed.removeprefix(ID_SIGN).strip()
        if bare in self._ids and (bare != typed or number(bare) is None):
            return bare
        alike = self._alike.get(self._normalized(bare))
        found = sorted(alike or self._by_spelling.get(squeezed(bare), set()))
        if len(found) > 1:
            choices = _(" or ").join(ID_SIGN + id_ for id_ in found[:5])
            cause = _("“{text}” is ambiguous; write {choices}").format(text=typed, choices=choices)
            raise InputError(cause)
        return found[0] if found else None

    def require(self, typed: str) -> str:
        """Return the id that the text fits, or raise InputError with the nearest ones."""
        if id_ := self.find(typed):
            return id_
        bare = typed.removeprefix(ID_SIGN)
        advice = self._nearest_names(bare) if self._names else nearest(bare, list(self._ids)[:2000])
        cause = _("“{name}” is not known here; {advice}")
        raise InputError(cause.format(name=typed[:100], advice=clip(advice, 200)))

    def _nearest_names(self, typed: str) -> str:
        known = {squeezed(id_): {id_} for id_ in self._ids} | self._by_spelling
        close = get_close_matches(squeezed(typed)[:100], known, 3)
        ids = dict.fromkeys(id_ for spelling in close for id_ in sorted(known[spelling]))
        names = self._names
        listed = ids or sorted(self._ids, key=lambda id_: natural_order(names[id_]))
        labels = [id_ if names[id_] == id_ else f"{names[id_]} ({ID_SIGN}{id_})" for id_ in listed]
        if ids:
            return _("the nearest: {names}").format(names="; ".join(labels))
        return _("choose from: {choices}").format(choices="; ".join(labels))
