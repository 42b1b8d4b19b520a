"""Backtracking over the squares to fill, with a recursive fill of a copy for each count."""

with open(input("Karta (högst 6 x 6): ")) as file:
    n, m = (int(word) for word in next(file).split())
    chart = [list(line.strip()) for line in file]
chosen: list[tuple[int, int]] = []
best, best_squares = n * m + 1, chosen[:]


def erase(copy: list[list[str]], r: int, c: int) -> None:
    if r < 0 or r >= n or c < 0 or c >= m or copy[r][c] != "x":
        return
    copy[r][c] = "o"
    for r2, c2 in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        erase(copy, r2, c2)


def count() -> int:
    copy, total = [row[:] for row in chart], 0
    for r in range(n):
        for c in range(m):
            if copy[r][c] == "x":
                erase(copy, r, c)
                total += 1
    return total


def search(first: int) -> None:
    global best, best_squares
    islands = count()
    if islands <= best:
        best, best_squares = islands, chosen[:]
    if len(chosen) == 4:
        return
    for place in range(first, n * m):
        r, c = divmod(place, m)
        if chart[r][c] == "o":
            chart[r][c] = "x"
            chosen.append((r + 1, c + 1))
            search(place + 1)
            chosen.pop()
            chart[r][c] = "o"


search(0)
print("Kartan har", best, "öar.")
print("Fyll dessa", len(best_squares), "rutor:")
for square in best_squares:
    print(square)
