f = open("uppgift6.dat")
n = int(f.readline())
m = int(f.readline())
g = [[0] * 20 for i in range(20)]
for i in range(m):
    a, b = f.readline().split()
    g[int(a)][int(b)] = 1
    g[int(b)][int(a)] = 1

def räkna(nod, tagna):
    if len(tagna) == n:
        return int(nod == n)
    s = 0
    for i in range(1, n + 1):
        if g[nod][i] == 1 and not i in tagna:
            s += räkna(i, tagna + [i])
    return s

print("Det finns", räkna(1, [1]), "turer")
