MAL = [1, 2, 3, 4, 5, 6, 7, 8, 9]

def vrid(p, a, b, c, d):
    q = p[:]
    q[b] = p[a]
    q[c] = p[b]
    q[d] = p[c]
    q[a] = p[d]
    return q

def gar_det(p, drag):
    if drag == 0:
        return p == MAL
    for h in [0, 1, 3, 4]:
        if gar_det(vrid(p, h, h + 1, h + 4, h + 3), drag - 1):
            return True
        if gar_det(vrid(p, h, h + 3, h + 4, h + 1), drag - 1):
            return True
    return False

p = [int(siffra) for siffra in input("ställning? ")]
# fler än 6 drag tar för lång tid
for drag in range(7):
    if gar_det(p, drag):
        print("Denna ställning kräver " + str(drag) + " drag")
        break
else:
    print("Orkar inte leta längre")
