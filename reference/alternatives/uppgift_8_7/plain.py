"""A recursive fill in a matrix."""

print("Vilken fil (t.ex. oar1.dat)?")
with open(input()) as file:
    n, m = map(int, file.readline().split())
    grid = [list(file.readline().strip()) for _ in range(n)]


def fill(row: int, column: int) -> None:
    if 0 <= row < n and 0 <= column < m and grid[row][column] == "x":
        grid[row][column] = "o"
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            fill(row + down, column + right)


islands = 0
for row in range(n):
    for column in range(m):
        if grid[row][column] == "x":
            islands += 1
            fill(row, column)
print(f"Kartan är {n} x {m} rutor.")
print(f"Kartan har {islands} öar.")
