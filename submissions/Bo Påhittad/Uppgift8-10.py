# Uppgift 8.10, Bo Påhittad
# Högst 11 drag behövs: sök 5 drag från målet och resten från ställningen.

def grannar(s):
    svar = []
    for i in [0, 1, 3, 4]:
        svar.append(s[:i] + s[i+3] + s[i] + s[i+2] + s[i+4] + s[i+1] + s[i+5:])
        svar.append(s[:i] + s[i+1] + s[i+4] + s[i+2] + s[i] + s[i+3] + s[i+5:])
    return svar

def bredden_först(start):
    avstånd = {start: 0}
    kö = [start]
    yield start, 0
    for s in kö:
        for g in grannar(s):
            if g not in avstånd:
                avstånd[g] = avstånd[s] + 1
                kö.append(g)
                yield g, avstånd[g]

print("Skriv ställningen, 9 siffror:")
ställning = input().strip()

nära_målet = {}
for s, drag in bredden_först("123456789"):
    if drag > 5:
        break
    nära_målet[s] = drag

for s, drag in bredden_först(ställning):
    if s in nära_målet:
        print("Denna ställning kräver", drag + nära_målet[s], "drag.")
        break
