def markera(karta, rad, kol):
    karta[rad][kol] = "o"
    if rad > 0 and karta[rad - 1][kol] == "x":
        markera(karta, rad - 1, kol)
    if kol > 0 and karta[rad][kol - 1] == "x":
        markera(karta, rad, kol - 1)
    if rad < len(karta) and karta[rad + 1][kol] == "x":
        markera(karta, rad + 1, kol)
    if kol < len(karta[0]) - 1 and karta[rad][kol + 1] == "x":
        markera(karta, rad, kol + 1)


filnamn = input("Skriv filens namn: ")
infil = open(filnamn)
infil.readline()
karta = []
for text in infil:
    karta.append(list(text.strip()))

oar = 0
for rad in range(len(karta)):
    for kol in range(len(karta[0])):
        if karta[rad][kol] == "x":
            markera(karta, rad, kol)
            oar += 1
print("Kartan har", oar, "öar")
