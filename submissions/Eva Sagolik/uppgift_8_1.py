size = int(input("Size: "))
boards = []


def place(cols, ups, downs):
    row = len(cols)
    if row == size:
        boards.append(cols)
    for c in range(size):
        if c not in cols and row + c not in ups and row - c not in downs:
            place(cols + [c], ups + [row + c], downs + [row - c])


place([], [], [])
for cols in boards:
    print("\n".join(("." * c + "D").ljust(size, ".") for c in cols), end="\n\n")
print("Antal lösningar:", len(boards))
