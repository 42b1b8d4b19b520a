print("Hur stort är brädet (1-11)?")
n = int(input())
print("Hur många anrop ska visas (0-200)?")
k = int(input())
alla = 2**n - 1
lösningar = 0
anrop = 0


def försök(row, ld, rd):
    global lösningar, anrop
    if anrop < k:
        print(f"row={row} ld={ld} rd={rd}")
    anrop += 1
    if row == alla:
        lösningar += 1
    else:
        upptaget = row | ld | rd
        p = 1
        while p <= alla:
            if upptaget & p == 0:
                försök(row + p, (ld + p) * 2, (rd + p) // 2)
            p *= 2


försök(0, 0, 0)
print("Antal lösningar:", lösningar)
print("Antal anrop:", anrop)
