# ge varje landruta ett nummer och sprid det minsta tills inget händer
f = open(input("fil? "))
n, m = f.readline().split()
n = int(n)
m = int(m)
nummer = {}
for i in range(n):
    rad = f.readline()
    for j in range(m):
        if rad[j] == "x":
            nummer[(i, j)] = i * m + j

andrat = True
while andrat:
    andrat = False
    for (i, j) in nummer:
        for granne in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
            if granne in nummer and nummer[granne] < nummer[(i, j)]:
                nummer[(i, j)] = nummer[granne]
                andrat = True

print("Kartan har " + str(len(set(nummer.values()))) + " öar")
