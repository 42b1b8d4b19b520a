# wrong_answer: Goes on from a square only if it lowers the count, so it builds no bridges.
with open(input("Fil: ")) as file:
    rows = file.read().split()[2:]
land = {(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "x"}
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


def search(first):
    global fewest, best
    islands = count(land | set(filled))
    if islands < fewest:
        fewest, best = islands, filled[:]
    if filled and islands >= count(land | set(filled[:-1])):
        return
    if len(filled) < 4:
        for i in range(first, len(water)):
            filled.append(water[i])
            search(i + 1)
            filled.pop()


fewest, best, filled = 99, [], []
search(0)
print("Kartan har", fewest, "öar")
for r, c in best:
    print(r + 1, c + 1)
