"""These types hold returned values that are not built in, as plain data."""

from typing import Any

from msgspec import Struct


class Array(Struct):
    """This holds a NumPy array."""

    items: list[Any]
    """These are nested lists, as from `tolist()`."""
    shape: tuple[int, ...]


class Series(Struct):
    """This holds a pandas Series. A missing value is nan."""

    items: list[Any]
    index: list[Any] | None = None
    """It is None in an expected value whose labels are not judged."""


class DataFrame(Struct):
    """This holds a pandas DataFrame. A missing value is nan."""

    rows: list[list[Any]]
    columns: list[Any]
    index: list[Any] | None = None
    """It is None in an expected value whose labels are not judged."""


class Yielded(Struct):
    """This holds the items that were drawn from a generator, or from any other iterator."""

    items: list[Any]
    is_finished: bool
    """The iterator was seen to end after these items."""


class Instance(Struct):
    """This holds an instance of a dataclass."""

    name: str
    fields: dict[str | int, Any]
    """A field that a spec gives without its name has its position as its key."""

    def __hash__(self) -> int:
        try:
            return hash(frozenset(self.fields.items()))
        except TypeError:  # The student's object was hashed by its identity too.
            return id(self)
