"""Uppgift 8.5, Ada Exempel."""

from itertools import product

rows = [input().strip() for _ in range(7)]
HOLES = [(r + 2, c + 2) for r, c in product(range(7), repeat=2) if rows[r][c] != "."]
START = frozenset((r, c) for r, c in HOLES if rows[r - 2][c - 2] == "x")


def mapped(marbles, flip_rows, flip_cols, transpose):
    moved = [(10 - r if flip_rows else r, 10 - c if flip_cols else c) for r, c in marbles]
    return frozenset((c, r) if transpose else (r, c) for r, c in moved)


def parities(marbles):
    result = []
    for sign in (1, -1):
        counts = [0, 0, 0]
        for r, c in marbles:
            counts[(r + sign * c) % 3] += 1
        result += [(counts[0] + counts[1]) % 2, (counts[1] + counts[2]) % 2]
    return result


SYMMETRIES = [s for s in product((False, True), repeat=3) if mapped(START, *s) == START]
wanted = {hole for hole in HOLES if parities([hole]) == parities(START)}
reached, seen = set(), set()


def search(marbles):
    if marbles in seen or reached == wanted:
        return
    twins = [mapped(marbles, *s) for s in SYMMETRIES]
    seen.update(twins)
    if len(marbles) == 1:
        reached.update(*twins)
    for r, c in sorted(marbles):
        for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            over, to = (r + dr, c + dc), (r + 2 * dr, c + 2 * dc)
            if over in marbles and to not in marbles and to in HOLES:
                search(marbles - {(r, c), over} | {to})


search(START)
for hole in sorted(reached):
    print(*hole)
if not reached:
    print("Ingen")
