# Uppgift 8.12, Bo Påhittad
print("Läser in grafen ...")
fil = open("uppg6.dat")
antal_noder = int(fil.readline())
antal_bågar = int(fil.readline())
grannar = {}
for nod in range(1, antal_noder + 1):
    grannar[nod] = []
for i in range(antal_bågar):
    delar = fil.readline().split()
    grannar[int(delar[0])].append(int(delar[1]))
    grannar[int(delar[1])].append(int(delar[0]))
fil.close()

antal_turer = 0


def gå(nod, väg):
    global antal_turer
    if nod == antal_noder:
        if len(väg) == antal_noder:
            antal_turer += 1
        return
    for granne in grannar[nod]:
        if granne not in väg:
            gå(granne, väg + [granne])


gå(1, [1])
if antal_turer == 1:
    print("Det finns 1 tur.")
else:
    print("Det finns", antal_turer, "turer.")
