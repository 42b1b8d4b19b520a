import copy

start = []
for i in range(7):
    start.append(list(input()))


def spela(b, drag):
    if str(b).count("x") == 1:
        return drag
    for r in range(7):
        for c in range(7):
            for dr, dc in [[-1, 0], [1, 0], [0, -1], [0, 1]]:
                if r + 2 * dr in range(7) and c + 2 * dc in range(7):
                    if b[r][c] + b[r + dr][c + dc] + b[r + 2 * dr][c + 2 * dc] == "xxo":
                        ny = copy.deepcopy(b)
                        text = ""
                        for i in range(3):
                            ny[r + i * dr][c + i * dc] = "oox"[i]
                            text += str(r + i * dr + 2) + " " + str(c + i * dc + 2) + " "
                        svar = spela(ny, drag + text + "\n")
                        if svar:
                            return svar
    return ""


open("drag.txt", "w").write(spela(start, ""))
