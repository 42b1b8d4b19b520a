def count(grid, n):
    for y in range(n):
        if 0 in grid[y]:
            x = grid[y].index(0)
            break
    else:
        return 1
    total = 0
    for (y1, x1), (y2, x2) in (
        ((y, x + 1), (y + 1, x)),
        ((y, x + 1), (y + 1, x + 1)),
        ((y + 1, x), (y + 1, x + 1)),
        ((y + 1, x), (y + 1, x - 1)),
    ):
        if x2 >= 0 and max(y1, x1, y2, x2) < n and grid[y1][x1] == grid[y2][x2] == 0:
            grid[y][x] = grid[y1][x1] = grid[y2][x2] = 1
            total += count(grid, n)
            grid[y][x] = grid[y1][x1] = grid[y2][x2] = 0
    return total


def main():
    n, y, x = int(input("n: ")), int(input("Rad: ")), int(input("Kolumn: "))
    grid = [[0] * n for _ in range(n)]
    grid[y - 1][x - 1] = 1
    print(f"Det finns {count(grid, n)} lösningar")


main()
