n = int(input("Ange n: "))
damer = []
antal = 0


def sok():
    global antal
    if len(damer) = n:
        antal += 1
        for d in damer:
            print("." * d + "D" + "." * (n - d - 1))
        print()
    for k in range(n):
        if all(k != d and abs(k - d) != len(damer) - r for r, d in enumerate(damer)):
            damer.append(k)
            sok()
            damer.pop()


sok()
print("Antal lösningar:", antal)
input("Tryck Enter för att avsluta")
