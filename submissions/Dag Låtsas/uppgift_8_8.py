n = int(input("n? "))
gra = (int(input("rad? ")), int(input("kolumn? ")))

# alla ställen där en bit kan ligga
bitar = []
for i in range(1, n):
    for j in range(1, n):
        fyrkant = {(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)}
        for ruta in sorted(fyrkant):
            bitar.append(fyrkant - {ruta})

def valj(mojliga, kvar):
    if kvar == 0:
        return 1
    summa = 0
    for nr in range(len(mojliga)):
        resten = [b for b in mojliga[nr + 1:] if b.isdisjoint(mojliga[nr])]
        if len(resten) >= kvar // 3 - 1:
            summa = summa + valj(resten, kvar - 3)
    return summa

print("Det finns " + str(valj([b for b in bitar if gra not in b], n * n - 1)) + " lösningar")
