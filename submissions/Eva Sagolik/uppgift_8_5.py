grid = [input() for _ in range(7)]
cells = [(y + 2, x + 2, grid[y][x]) for y in range(7) for x in range(7) if grid[y][x] != "."]


def last_colour(colour_of):
    """The colour whose parity differs from the other two."""
    odd = [sum(s == "x" and colour_of(y, x) == c for y, x, s in cells) % 2 for c in range(3)]
    return next((c for c in range(3) if odd.count(odd[c]) == 1), None)


up = last_colour(lambda y, x: (y + x) % 3)
down = last_colour(lambda y, x: (y - x) % 3)
answer = [f"{y} {x}" for y, x, _ in cells if (y + x) % 3 == up and (y - x) % 3 == down]
print("\n".join(answer) if answer else "Ingen")
