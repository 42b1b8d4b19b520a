print("Hur stort är brädet (1-9)?")
n = int(input())
plats = []
antal = 0


def ledig(kol):
    for i in range(len(plats)):
        if plats[i] == kol or abs(plats[i] - kol) == len(plats) - i:
            return False
    return True


def ställ_dam():
    global antal
    for kol in range(n):
        if ledig(kol):
            plats.append(kol)
            if len(plats) == n:
                antal += 1
                print("Lösning nr", antal)
                for p in plats:
                    print(". " * p + "D " + ". " * (n - p - 1))
            else:
                ställ_dam()
            plats.pop()


ställ_dam()
print("Antal lösningar:", antal)
