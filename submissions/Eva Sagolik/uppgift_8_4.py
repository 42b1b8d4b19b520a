grid = [list(input()) for _ in range(7)]
failed = set()


def play(left):
    if left == 1:
        return []
    key = tuple(map(tuple, grid))
    if key in failed:
        return None
    for y in range(7):
        for x in range(7):
            if grid[y][x] != "x":
                continue
            for dy, dx in (0, -1), (0, 1), (1, 0), (-1, 0):
                path = [(y + i * dy, x + i * dx) for i in range(3)]
                try:
                    if [grid[a][b] for a, b in path] != ["x", "x", "o"]:
                        continue
                except IndexError:  # outside the board
                    continue
                for (a, b), sign in zip(path, "oox"):
                    grid[a][b] = sign
                rest = play(left - 1)
                if rest is not None:
                    return [path] + rest
                for (a, b), sign in zip(path, "xxo"):
                    grid[a][b] = sign
    failed.add(key)


with open("drag.txt", "w") as f:
    for path in play(sum(line.count("x") for line in grid)):
        f.write(" ".join(f"{a + 2} {b + 2}" for a, b in path) + "\n")
