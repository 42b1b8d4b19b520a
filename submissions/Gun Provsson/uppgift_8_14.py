n = int(input("Ge n: "))
u = int(input("Ge u: "))
d = int(input("Ge d: "))
m = int(input("Ge våning: "))
hus = [-1] * n
hus[1] = 0
kö = [1]
while kö:
    v = kö.pop(0)
    for w in (v + u, v - d):
        if w > 0 and w <= n and hus[w] == -1:
            hus[w] = hus[v] + 1
            kö.append(w)
if hus[m] == -1:
    print("Omöjligt")
else:
    print("Det krävs", hus[m], "knapptryckningar")
