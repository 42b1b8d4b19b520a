kulor = []
hal = []
for r in range(2, 9):
    rad = input()
    for c in range(2, 9):
        if rad[c - 2] != ".":
            hal.append([r, c])
        if rad[c - 2] == "x":
            kulor.append([r, c])
svar = []


def spela(kulor):
    if len(kulor) == 1 and kulor[0] not in svar:
        svar.append(kulor[0])
    for a in kulor:
        for b in kulor:
            if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1:
                till = [2 * b[0] - a[0], 2 * b[1] - a[1]]
                if till in hal and till not in kulor:
                    spela([x for x in kulor if x != a and x != b] + [till])


spela(kulor)
if svar == []:
    print("Ingen")
for s in svar:
    print(s[0], s[1])
