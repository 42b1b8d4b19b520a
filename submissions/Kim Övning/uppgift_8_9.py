HAL = "ABCDEFGHIJKLMNO"
RADER = [(0, 1, 3), (1, 3, 6), (3, 6, 10), (2, 4, 7), (4, 7, 11), (5, 8, 12),
         (0, 2, 5), (2, 5, 9), (5, 9, 14), (1, 4, 8), (4, 8, 13), (3, 7, 12),
         (3, 4, 5), (6, 7, 8), (7, 8, 9), (10, 11, 12), (11, 12, 13), (12, 13, 14)]


def los(brade, kvar):
    if kvar == 1:
        return True
    for a, b, c in RADER:
        if brade[b] and brade[a] != brade[c]:
            fran, till = (a, c) if brade[a] else (c, a)
            nytt = brade[:]
            nytt[fran], nytt[b], nytt[till] = False, False, True
            if los(nytt, kvar - 1):
                print(HAL[fran] + HAL[till])
                return True
    return False


tomt = input("Tomt hål: ")
los([h != tomt for h in HAL], 14)
