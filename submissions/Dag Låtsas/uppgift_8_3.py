n = int(input("n: "))
k = int(input("k: "))
lista = []


def f(row, ld, rd):
    lista.append([row, ld, rd])
    for i in range(n):
        if (row >> i) % 2 == 0 and (ld >> i) % 2 == 0 and (rd >> i) % 2 == 0:
            f(row + 2**i, (ld + 2**i) << 1, (rd + 2**i) >> 1)


f(0, 0, 0)
for a in lista[:k]:
    print(a[0], a[1], a[2])
print("Antal lösningar:", len([a for a in lista if a[0] == 2**n - 1]))
print("Antal anrop:", len(lista))
