print("Hur många brickor av varje färg (1-4)?")
k = int(input())
rad = [None] + ["S"] * k + ["-"] + ["V"] * k
mål = [None] + ["V"] * k + ["-"] + ["S"] * k
drag = []


def flytta(lucka):
    if rad == mål:
        return True
    for från in range(max(1, lucka - 2), min(2 * k + 1, lucka + 2) + 1):
        if (rad[från] == "S" and från < lucka) or (rad[från] == "V" and från > lucka):
            rad[från], rad[lucka] = rad[lucka], rad[från]
            drag.append((från, lucka))
            if flytta(från):
                return True
            drag.pop()
            rad[från], rad[lucka] = rad[lucka], rad[från]
    return False


flytta(k + 1)
for nr, (från, till) in enumerate(drag, 1):
    print(f"Drag {nr}: från {från} till {till}")
