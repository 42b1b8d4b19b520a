def flood(grid, y, x):
    try:
        if grid[y][x] != "x":
            return
    except IndexError:  # outside the map
        return
    grid[y][x] = "o"
    for dy, dx in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        flood(grid, y + dy, x + dx)


def main():
    with open(input("Fil: ")) as f:
        grid = [list(line) for line in f.read().split()[2:]]
    total = 0
    for y in range(len(grid)):
        for x in range(len(grid[y])):
            if grid[y][x] == "x":
                flood(grid, y, x)
                total += 1
    print(f"Kartan har {total} öar")


main()
