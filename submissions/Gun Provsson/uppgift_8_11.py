infil = open("uppgift5.txt")
antal = int(infil.readline())
vagar = {}
for stad in range(1, antal + 1):
    vagar[str(stad)] = infil.readline().split()


def leta(hittills):
    if len(hittills) == antal:
        return hittills
    for stad in vagar[hittills[-1]]:
        if stad != "0" and stad not in hittills:
            svar = leta(hittills + [stad])
            if svar != None:
                return svar


print("Resan:", " ".join(leta(["1"])))
