"""Uppgift 8.4, Ada Exempel."""

from functools import cache

text = "".join(input().strip() + "." for _ in range(7))  # 8 wide, so rows do not run together
JUMPS = [
    (i, i + step, i + 2 * step)
    for i in range(len(text))
    for step in (-8, -1, 1, 8)
    if 0 <= i + 2 * step < len(text) and "." not in (text[i], text[i + step], text[i + 2 * step])
]


@cache
def winning_game(marbles):
    """The moves that win, or None. The cache remembers the dead positions."""
    if len(marbles) == 1:
        return ()
    for jump in JUMPS:
        if jump[0] in marbles and jump[1] in marbles and jump[2] not in marbles:
            rest = winning_game(marbles.symmetric_difference(jump))
            if rest is not None:
                return (jump, *rest)
    return None


with open("drag.txt", "w") as out:
    for jump in winning_game(frozenset(i for i, sign in enumerate(text) if sign == "x")):
        print(*(f"{i // 8 + 2} {i % 8 + 2}" for i in jump), file=out)
