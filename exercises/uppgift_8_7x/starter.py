def best_filling(chart):
    """The fewest islands, and the squares to fill as (row, column), counted from 0."""
    # TODO: try the ways to fill at most four squares, and count the islands as in 8.7.
    return 0, []


with open(input("Filens namn: ")) as file:
    chart = [list(row) for row in file.read().split()[2:]]

islands, filled = best_filling(chart)
print(f"Kartan har {islands} öar")
for row, column in filled:
    print(row + 1, column + 1)
