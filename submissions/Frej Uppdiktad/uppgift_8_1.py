def losningar(n):
    braden = [[]]
    for rad in range(n):
        braden = [b + [k] for b in braden for k in range(n)
                  if not any(k - x in (0, rad - y, y - rad) for y, x in enumerate(b))]
    return braden


n = int(input("Storlek? "))
alla = losningar(n)
for b in alla:
    for k in b:
        print(" ".join(".D"[i == k] for i in range(n)))
print("antal lösningar: %d" % len(alla))
