linjer = ["DEF", "GHI", "HIJ", "KLM", "LMN", "MNO", "ABD", "BDG", "DGK",
          "CEH", "EHL", "FIM", "ACF", "CFJ", "FJO", "BEI", "EIN", "DHM"]
losningar = []

def prova(kulor, drag):
    if len(kulor) == 1:
        losningar.append(drag)
    for linje in linjer:
        for a, b, c in [linje, linje[::-1]]:
            if a in kulor and b in kulor and c not in kulor:
                prova(kulor.replace(a, "").replace(b, "") + c, drag + [a + c])

# ta fram alla lösningar och välj den som kommer först i bokstavsordning
tom = input("tomt? ")
prova("ABCDEFGHIJKLMNO".replace(tom, ""), [])
losningar.sort()
print(" ".join(losningar[0]))
