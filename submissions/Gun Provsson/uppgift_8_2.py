n = int(input("Ange n: "))
kolumn = [0] * 8
diag1 = [0] * 15
diag2 = [0] * 15
anrop = 0


def AddQueen(rad):
    global anrop
    anrop += 1
    for k in range(n):
        if kolumn[k] + diag1[rad + k] + diag2[rad - k + 7] == 0:
            kolumn[k] = diag1[rad + k] = diag2[rad - k + 7] = 1
            if rad + 1 < n:
                AddQueen(rad + 1)
            kolumn[k] = diag1[rad + k] = diag2[rad - k + 7] = 0


AddQueen(0)
print("Antal anrop:", anrop)
