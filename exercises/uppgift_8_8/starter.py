def count_coverings(taken):
    """taken[row][column], counted from 0, is True for a grey or covered square."""
    # TODO: cover the first free square in each possible way, and count on from there.
    return 0


n = int(input("Brädets sida: "))
row = int(input("Grå rutans rad: "))
column = int(input("Grå rutans kolumn: "))

taken = [[False] * n for _ in range(n)]
taken[row - 1][column - 1] = True
print(f"Det finns {count_coverings(taken)} lösningar")
