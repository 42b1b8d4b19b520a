print("Ange n (1-12): ", end="")
n = int(input())
kolumn = [True] * n
upp = [True] * (2 * n)
ner = [True] * (2 * n)
anrop = 0


def AddQueen(rad):
    global anrop
    anrop += 1
    for k in range(n):
        if kolumn[k] and upp[rad + k] and ner[n + rad - k]:
            kolumn[k] = upp[rad + k] = ner[n + rad - k] = False
            if rad != n - 1:
                AddQueen(rad + 1)
            kolumn[k] = upp[rad + k] = ner[n + rad - k] = True


AddQueen(0)
print("Antal anrop: " + str(anrop) + ".")
