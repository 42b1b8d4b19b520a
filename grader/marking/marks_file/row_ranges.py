"""This module writes a list of row numbers briefly, for a message."""

_MOST_RANGES = 12


def row_ranges(numbers: list[int]) -> str:
    """Join the numbers into ranges, as in “2–5, 9”."""
    present = set(numbers)
    starts = sorted(number for number in present if number - 1 not in present)
    ends = sorted(number for number in present if number + 1 not in present)
    ranges = [f"{a}–{b}" if a < b else str(a) for a, b in zip(starts, ends, strict=True)]
    shown = ", ".join(ranges[:_MOST_RANGES])
    return f"{shown} …" if len(ranges) > _MOST_RANGES else shown
