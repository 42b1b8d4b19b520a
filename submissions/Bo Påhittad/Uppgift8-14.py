# Uppgift 8.14, Bo Påhittad
def fråga(text):
    print(text, "(1-1000):")
    return int(input())


våningar = fråga("Hur många våningar har huset")
upp = fråga("Hur många steg upp")
ner = fråga("Hur många steg ner")
mål = fråga("Vart ska du")

tryck = [None] * (våningar + 1)
tryck[1] = 0
kö = [1]
while len(kö) > 0:
    här = kö.pop(0)
    for dit in [här + upp, här - ner]:
        if dit >= 1 and dit <= våningar and tryck[dit] is None:
            tryck[dit] = tryck[här] + 1
            kö.append(dit)

if tryck[mål] is None:
    print("Omöjligt!")
else:
    print("Det krävs", tryck[mål], "knapptryckningar.")
