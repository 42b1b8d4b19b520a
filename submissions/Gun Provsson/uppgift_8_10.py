def vrid(ruta, rad, kol):
    ny = [r[:] for r in ruta]
    ny[rad][kol + 1] = ruta[rad][kol]
    ny[rad + 1][kol + 1] = ruta[rad][kol + 1]
    ny[rad + 1][kol] = ruta[rad + 1][kol + 1]
    ny[rad][kol] = ruta[rad + 1][kol]
    return ny


text = input("Skriv ställningen: ")
ko = [([list(text[0:3]), list(text[3:6]), list(text[6:9])], 0)]
for ruta, antal in ko:
    if ruta == [list("123"), list("456"), list("789")]:
        print("Denna ställning kräver", antal, "drag")
        break
    for rad in range(3):
        for kol in range(3):
            medurs = vrid(ruta, rad, kol)
            ko.append((medurs, antal + 1))
            ko.append((vrid(vrid(medurs, rad, kol), rad, kol), antal + 1))
