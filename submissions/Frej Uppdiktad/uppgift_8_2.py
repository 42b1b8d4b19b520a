def AddQueen(rad, n, kol, d1, d2):
    AddQueen.anrop += 1
    if rad > n:
        return
    for k in range(1, n + 1):
        if kol[k] == 0 and d1[rad + k] == 0 and d2[rad - k + n] == 0:
            kol[k] = d1[rad + k] = d2[rad - k + n] = 1
            AddQueen(rad + 1, n, kol, d1, d2)
            kol[k] = d1[rad + k] = d2[rad - k + n] = 0


AddQueen.anrop = 0
AddQueen(1, int(input("Storlek? ")), [0] * 30, [0] * 30, [0] * 30)
print("antal anrop: %d" % AddQueen.anrop)
