size = int(input("Size: "))
cols, ups, downs = [False] * size, [False] * 2 * size, [False] * 2 * size


def add_queen(row):
    if row == size:
        return 1
    calls = 1
    for c in range(size):
        if cols[c] or ups[row + c] or downs[row - c]:
            continue
        cols[c] = ups[row + c] = downs[row - c] = True
        calls += add_queen(row + 1)
        cols[c] = ups[row + c] = downs[row - c] = False
    return calls


print("Antal anrop:", add_queen(0))
