rader = open("UPPG6.DAT").readlines()
n = int(rader[0])
kanter = set()
for rad in rader[2:]:
    a, b = rad.split()
    kanter.add((int(a), int(b)))
    kanter.add((int(b), int(a)))

turer = []


def prova(tur):
    if len(tur) == n:
        if tur[n - 1] == n:
            turer.append(tur)
    else:
        for nod in range(1, n + 1):
            if nod not in tur and (tur[-1], nod) in kanter:
                prova(tur + [nod])


prova([1])
print("Det finns " + str(len(turer)) + " turer")
