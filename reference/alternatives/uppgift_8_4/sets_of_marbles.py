"""The statement's advice, with the directions in their least lucky order."""

Hole = tuple[int, int]

signs = {(r, c): sign for r in range(2, 9) for c, sign in enumerate(input(f"Rad {r}: "), 2)}
holes = {square for square in signs if signs[square] != "."}
dead: set[frozenset[Hole]] = set()


def solve(marbles: frozenset[Hole]) -> list[str] | None:
    if len(marbles) == 1:
        return []
    if marbles not in dead:
        for r, c in sorted(marbles):
            for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                over, to = (r + dr, c + dc), (r + 2 * dr, c + 2 * dc)
                if over in marbles and to in holes and to not in marbles:
                    rest = solve(marbles - {(r, c), over} | {to})
                    if rest is not None:
                        return [f"{r} {c} {over[0]} {over[1]} {to[0]} {to[1]}", *rest]
        dead.add(marbles)
    return None


with open("drag.txt", "w") as file:
    file.write("\n".join(solve(frozenset(h for h in holes if signs[h] == "x")) or []))
