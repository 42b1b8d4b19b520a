x = int(input("x? "))
y = int(input("y? "))

platser = [(x, y)]
antal = 0
while (0, 0) not in platser:
    nya = []
    for x, y in platser:
        nya.append((x, y + 8))
        nya.append((x, y - 3))
        nya.append((x + 5, y))
        nya.append((x - 6, y))
    platser = nya
    antal = antal + 1

print("Det krävs minst " + str(antal) + " små promenader")
