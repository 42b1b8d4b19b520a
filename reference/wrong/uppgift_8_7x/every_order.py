# time_limit: Tries each set of squares in every order.
with open(input("Fil: ")) as file:
    rows = file.read().split()[2:]
water = [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "o"]


def count(left):
    islands = 0
    while left:
        islands += 1
        todo = [left.pop()]
        for r, c in todo:
            for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if near in left:
                    left.remove(near)
                    todo.append(near)
    return islands


def search():
    global fewest, best
    islands = count({(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row)
                     if sign == "x" or (r, c) in filled})
    if islands < fewest:
        fewest, best = islands, filled[:]
    if len(filled) < 4:
        for square in water:
            filled.append(square)
            search()
            filled.pop()


fewest, best, filled = 99, [], []
search()
print("Kartan har", fewest, "öar")
for r, c in best:
    print(r + 1, c + 1)
