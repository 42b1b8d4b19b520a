# Uppgift 8.7, Bo Påhittad

def sänk(r, k):
    if r < 0 or k < 0 or r >= rader or k >= kolumner:
        return
    if karta[r][k] != "x":
        return
    karta[r][k] = "-"
    sänk(r + 1, k)
    sänk(r - 1, k)
    sänk(r, k + 1)
    sänk(r, k - 1)

print("Välkommen till öräknaren!")
print("Ange filens namn (t.ex. oar1.dat): ", end="")
fil = open(input())
rader, kolumner = [int(tal) for tal in fil.readline().split()]
karta = [list(rad.strip()) for rad in fil]
fil.close()

antal = 0
for r in range(rader):
    for k in range(kolumner):
        if karta[r][k] == "x":
            antal = antal + 1
            sänk(r, k)
print("Kartan har", antal, "öar.")
