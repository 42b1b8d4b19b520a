size = int(input("Size: "))
limit = int(input("How many calls: "))
mask = (1 << size) - 1
totals = {"lösningar": 0, "anrop": 0}


def queens(row, ld, rd):
    totals["anrop"] += 1
    if totals["anrop"] <= limit:
        print(row, ld, rd)
    totals["lösningar"] += row == mask
    options = ~(row | ld | rd) & mask
    while options:
        p = options & -options
        options &= options - 1
        queens(row | p, ((ld | p) << 1) & mask, (rd | p) >> 1)


queens(0, 0, 0)
for name in totals:
    print(f"Antal {name}: {totals[name]}")
