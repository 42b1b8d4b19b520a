print("Skriv in brädets 7 rader:")
# Ett hål är ett komplext tal räknat från mitten, så att en vridning är en multiplikation.
hål, start = [], set()
for rad in range(-3, 4):
    for kol, tecken in zip(range(-3, 4), input()):
        if tecken != ".":
            hål.append(complex(rad, kol))
        if tecken == "x":
            start.add(complex(rad, kol))


def färg(kulor):
    summa = 0
    for z in kulor:
        summa ^= int((z.real + z.imag) % 3 + 1) * 4 + int((z.real - z.imag) % 3 + 1)
    return summa


def bild(kulor, vrid, spegla):
    return {vrid * (z.conjugate() if spegla else z) for z in kulor}


symmetrier = [(v, s) for v in (1, 1j, -1, -1j) for s in (0, 1) if bild(start, v, s) == start]
möjliga = {z for z in hål if färg([z]) == färg(start)}
hopp = [(z, z + d, z + 2 * d) for z in hål for d in (1, -1, 1j, -1j) if z + 2 * d in hål]
funna, klara = set(), set()


def sök(kulor):
    klara.add(kulor)
    if len(kulor) == 1:
        for v, s in symmetrier:
            funna.update(bild(kulor, v, s))
    for a, b, c in hopp:
        if a in kulor and b in kulor and c not in kulor and funna != möjliga:
            nästa = kulor ^ {a, b, c}
            if nästa not in klara:
                sök(nästa)


sök(frozenset(start))
print("Sista kulan kan hamna i:")
for z in funna:
    print(int(z.real) + 5, int(z.imag) + 5)
if len(funna) == 0:
    print("Ingen")
