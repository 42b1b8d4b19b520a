# Uppgift 8.13, Bo Påhittad
print("Var står du? Ange x (-50 till 50):")
x = int(input())
print("Ange y (-50 till 50):")
y = int(input())

kö = [(x, y)]
avstånd = {(x, y): 0}
for plats in kö:
    if plats == (0, 0):
        break
    x, y = plats
    for ny in [(x, y + 8), (x, y - 3), (x + 5, y), (x - 6, y)]:
        if ny not in avstånd:
            avstånd[ny] = avstånd[plats] + 1
            kö.append(ny)

print()
print("Det krävs minst", avstånd[(0, 0)], "små promenader.")
