"""Uppgift 8.3, Ada Exempel."""

from itertools import islice


def calls(full, row=0, ld=0, rd=0):
    """Yield the arguments of every call, in order."""
    yield row, ld, rd
    free = full & ~(row | ld | rd)
    while free:
        p = free & -free
        free ^= p
        yield from calls(full, row + p, (ld + p) << 1, (rd + p) >> 1)


def main():
    full = 2 ** int(input("Board size: ")) - 1
    for arguments in islice(calls(full), int(input("Calls to show: "))):
        print(*arguments)
    rows = [row for row, _, _ in calls(full)]
    print(f"Antal lösningar: {rows.count(full)}")
    print(f"Antal anrop: {len(rows)}")


main()
