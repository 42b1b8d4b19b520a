print("Skriv in brädets 7 rader:")
bräde = [["."] * 11 for _ in range(11)]
for rad in range(2, 9):
    bräde[rad][2:9] = input()
drag = []
döda = set()


def lös(kulor):
    if kulor == 1:
        return True
    nyckel = "".join("".join(rad) for rad in bräde)
    if nyckel in döda:
        return False
    for r in range(2, 9):
        for k in range(2, 9):
            if bräde[r][k] == "x":
                for a, b in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                    if bräde[r + a][k + b] == "x" and bräde[r + 2 * a][k + 2 * b] == "o":
                        bräde[r][k] = bräde[r + a][k + b] = "o"
                        bräde[r + 2 * a][k + 2 * b] = "x"
                        drag.append(f"{r} {k}  {r + a} {k + b}  {r + 2 * a} {k + 2 * b}\n")
                        if lös(kulor - 1):
                            return True
                        drag.pop()
                        bräde[r][k] = bräde[r + a][k + b] = "x"
                        bräde[r + 2 * a][k + 2 * b] = "o"
    döda.add(nyckel)
    return False


lös(sum(rad.count("x") for rad in bräde))
fil = open("drag.txt", "w")
fil.writelines(drag)
fil.close()
print("Klart!", len(drag), "drag ligger i drag.txt")
