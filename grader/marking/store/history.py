"""A history holds the store's records in memory, arranged for looking things up."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import structs

from grader.marking.store.records import (
    AnyRecord,
    Decision,
    Download,
    HandIn,
    Retraction,
    Setup,
    Shown,
    StrangeVersions,
    Withdrawal,
    now,
)


class History:
    """Sorts the records by kind. Each list is in the order of writing."""

    def __init__(self) -> None:
        self.length = 0
        self.setups: list[Setup] = []
        self.shown: list[Shown] = []
        self.downloads: list[Download] = []
        self.retracted: set[int] = set()
        """The numbers of the downloads that were taken out again."""
        self.hand_ins: dict[str, HandIn] = {}
        self.hand_ins_of: dict[str, list[HandIn]] = defaultdict(list)
        self.decisions: list[Decision] = []
        self.withdrawals: dict[int, list[Withdrawal]] = {}
        """The withdrawals of each decision, by its number."""
        self.strange_versions: set[str] = set()
        self.unsaved: list[AnyRecord] = []
        self._batch = 1

    def load(self, stored: Iterable[AnyRecord]) -> None:
        """Take in the next records from the store, and start a new batch."""
        assert not self.unsaved
        for record in stored:
            self._index(record)
        self._batch = self.length + 1

    def add(self, record: AnyRecord) -> None:
        """Add a record. It is saved only if this history came from `Store.writing`."""
        record.number = self.length + 1
        record.batch = record.batch or self._batch
        self.unsaved.append(record)
        self._index(record)

    def add_if_new(self, record: Setup | Shown) -> None:
        """Add a copy of the record, unless the last of its kind says the same."""
        earlier = self.setups if isinstance(record, Setup) else self.shown
        if not (earlier and earlier[-1].says_the_same_as(record)):
            self.add(structs.replace(record, at=now(), batch=0))

    @property
    def changes_to_downloads(self) -> int:
        return len(self.downloads) + len(self.retracted)

    def is_active(self, decision: Decision) -> bool:
        """Tell whether the decision has not been withdrawn."""
        return decision.number not in self.withdrawals

    def _index(self, record: AnyRecord) -> None:
        self.length = record.number
        match record:
            case Setup():
                self.setups.append(record)
            case Shown():
                self.shown.append(record)
            case Download():
                self.downloads.append(record)
            case Retraction():
                self.retracted.add(record.download)
            case HandIn():
                self.hand_ins[record.version] = record
                self.hand_ins_of[record.student].append(record)
            case Decision():
                self.decisions.append(record)
            case Withdrawal():
                self.withdrawals.setdefault(record.decision, []).append(record)
            case StrangeVersions():
                self.strange_versions.update(record.versions)
