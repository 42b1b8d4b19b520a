# Uppgift 8.9, Bo Påhittad
import sys

bokstäver = "ABCDEFGHIJKLMNO"
# för varje hål: (över, till)
hopp = [
    [(1, 3), (2, 5)], [(3, 6), (4, 8)], [(4, 7), (5, 9)],
    [(1, 0), (4, 5), (6, 10), (7, 12)], [(7, 11), (8, 13)],
    [(2, 0), (4, 3), (8, 12), (9, 14)], [(3, 1), (7, 8)], [(4, 2), (8, 9)],
    [(4, 1), (7, 6)], [(5, 2), (8, 7)], [(6, 3), (11, 12)], [(7, 4), (12, 13)],
    [(7, 3), (8, 5), (11, 10), (13, 14)], [(8, 4), (12, 11)], [(9, 5), (13, 12)],
]

def sök(drag):
    if len(drag) == 13:
        print("Jag hittade en lösning:")
        for från, till in drag:
            print(bokstäver[från], "-", bokstäver[till])
        sys.exit()
    for från in range(15):
        if kula[från]:
            for över, till in hopp[från]:
                if kula[över] and not kula[till]:
                    kula[från], kula[över], kula[till] = 0, 0, 1
                    sök(drag + [(från, till)])
                    kula[från], kula[över], kula[till] = 1, 1, 0

print("Vilket hål ska vara tomt (A-O)? ", end="")
kula = [1] * 15
kula[bokstäver.index(input().strip())] = 0
sök([])
