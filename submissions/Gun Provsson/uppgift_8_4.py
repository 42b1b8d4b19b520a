plan = [list(input()) for i in range(7)]
drag = []


def hoppa():
    if sum(rad.count("x") for rad in plan) == 1:
        return True
    for r in range(7):
        for k in range(7):
            for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
                if plan[r][k] == "x" and plan[r + a][k + b] == "x" and plan[r + 2 * a][k + 2 * b] == "o":
                    plan[r][k], plan[r + a][k + b], plan[r + 2 * a][k + 2 * b] = "o", "o", "x"
                    if hoppa():
                        drag.append((r, k, r + a, k + b, r + 2 * a, k + 2 * b))
                        return True
                    plan[r][k], plan[r + a][k + b], plan[r + 2 * a][k + 2 * b] = "x", "x", "o"


hoppa()
with open("drag.txt", "w") as fil:
    for d in reversed(drag):
        print(*[tal + 2 for tal in d], file=fil)
