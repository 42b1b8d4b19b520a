alla_hopp = []
for linje in ["ABDGK", "CEHL", "FIM", "ACFJO", "BEIN", "DHM", "DEF", "GHIJ", "KLMNO"]:
    for i in range(len(linje) - 2):
        alla_hopp.append(linje[i] + linje[i + 1] + linje[i + 2])
        alla_hopp.append(linje[i + 2] + linje[i + 1] + linje[i])


def spela(tomma):
    if len(tomma) == 14:
        return ""
    for h in alla_hopp:
        if h[2] in tomma and h[0] not in tomma and h[1] not in tomma:
            resten = spela(tomma.replace(h[2], h[0] + h[1]))
            if resten != None:
                return h[0] + h[2] + " " + resten


print(spela(input("Skriv det tomma hålet: ")))
input("Tryck på Enter för att avsluta")
