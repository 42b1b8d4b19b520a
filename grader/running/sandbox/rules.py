"""The part of the sandbox that a server puts on itself, for every run to inherit."""

from typing import NamedTuple


class Rules(NamedTuple):
    """By default, there is no sandbox."""

    shared_filter: bytes = b""
    referral: tuple[int, bytes] | None = None
    own_filter: list[bytes] | tuple[()] = ()
    """For each run to load, if the referral cannot be had."""
    user: int = 0
