# runtime_error: Marks a square only after it has visited the neighbours.
with open(input("Fil: ")) as file:
    n, m = map(int, file.readline().split())
    grid = [list(line.strip()) for line in file]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def fill(r, c):
    for dr, dc in STEPS:
        if 0 <= r + dr < n and 0 <= c + dc < m and grid[r + dr][c + dc] == "x":
            fill(r + dr, c + dc)
    grid[r][c] = "o"


count = 0
for r in range(n):
    for c in range(m):
        if grid[r][c] == "x":
            count += 1
            fill(r, c)
print("Kartan har", count, "öar")
