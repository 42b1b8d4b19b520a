def count_islands(grid):
    """grid[row][column] is "x" for land and "o" for water."""
    # TODO: count the islands.
    return 0


with open(input("Filens namn: ")) as file:
    n, m = map(int, file.readline().split())
    grid = [list(file.readline().strip()) for _ in range(n)]

print(f"Kartan har {count_islands(grid)} öar")
