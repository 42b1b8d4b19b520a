def islands(land):
    left, total = set(land), 0
    while left:
        todo = [left.pop()]
        total += 1
        for y, x in todo:
            near = left & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
            left -= near
            todo.extend(near)
    return total


def main():
    with open(input("Fil: ")) as f:
        rows = f.read().split()[2:]
    everything = {(y + 1, x + 1) for y in range(len(rows)) for x in range(len(rows[0]))}
    land = {(y, x) for y, x in everything if rows[y - 1][x - 1] == "x"}
    filled = []
    # take the best square, four times
    while land and len(filled) < 4 and everything - land:
        square = min(sorted(everything - land), key=lambda s: islands(land | {s}))
        land.add(square)
        filled.append(square)
    print(f"Kartan har {islands(land)} öar")
    for y, x in filled:
        print(y, x)


main()
