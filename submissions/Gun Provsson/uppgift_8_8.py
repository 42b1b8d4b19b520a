sida = int(input("Skriv sidan: "))
rad = int(input("Skriv raden: "))
kol = int(input("Skriv kolumnen: "))
brade = [["."] * sida for i in range(sida)]
brade[rad][kol] = "G"


def rakna(nr):
    if nr == sida * sida:
        return 1
    r = nr // sida
    k = nr % sida
    if brade[r][k] != ".":
        return rakna(nr + 1)
    summa = 0
    for a, b, c, d in [[0, 1, 1, 0], [0, 1, 1, 1], [1, 0, 1, 1], [1, 0, 1, -1]]:
        if brade[r + a][k + b] == "." and brade[r + c][k + d] == ".":
            brade[r + a][k + b] = brade[r + c][k + d] = "L"
            summa += rakna(nr + 1)
            brade[r + a][k + b] = brade[r + c][k + d] = "."
    return summa


print("Det finns", rakna(0), "lösningar")
