import itertools

n = int(input("n: "))
antal = 0
for p in itertools.permutations(range(n)):
    if len({p[i] + i for i in range(n)}) == n and len({p[i] - i for i in range(n)}) == n:
        antal = antal + 1
        for i in range(n):
            rad = ["."] * n
            rad[p[i]] = "D"
            print("".join(rad))
        print("")
print("Antal lösningar:", antal)
