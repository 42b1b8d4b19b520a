"""Row numbers in a message."""


def spans(numbers: list[int]) -> str:
    """Join the numbers into ranges, as in “2–5, 9”."""
    runs: list[list[int]] = []
    for value in sorted(set(numbers)):
        if runs and runs[-1][-1] == value - 1:
            runs[-1][1:] = [value]
        else:
            runs.append([value])
    return ", ".join("–".join(map(str, run)) for run in runs[:12]) + " …" * (len(runs) > 12)
