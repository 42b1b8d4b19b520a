"""Tries every tile on every move, forwards only, to the given depth."""

print("Hur många brickor av varje färg (1-4)?")
k = int(input())
row = [1] * k + [0] + [-1] * k  # A tile's value is the direction in which it moves.
goal = row[::-1]


def solve(moves: list[str]) -> None:
    if len(moves) == k * k + 2 * k:
        if row == goal:
            print(f"Lösning för k = {k}, {len(moves)} drag:")
            print("\n".join(moves))
        return
    for start, tile in enumerate(row):
        if tile == 0 or (tile == -1 and not moves):
            continue
        for target in (start + tile, start + 2 * tile):
            if 0 <= target < len(row) and row[target] == 0:
                row[start], row[target] = 0, tile
                solve([*moves, f"{start + 1}→{target + 1}"])
                row[start], row[target] = tile, 0


solve([])
