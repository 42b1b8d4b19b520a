from operator import itemgetter

GOAL = tuple("123456789")


def make_moves():
    moves = []
    for i in (0, 1, 3, 4):
        for ring in ((i, i + 1, i + 4, i + 3), (i, i + 3, i + 4, i + 1)):
            source = list(range(9))
            for k in range(4):
                source[ring[k]] = ring[k - 1]
            moves.append(itemgetter(*source))
    return moves


def main():
    moves = make_moves()
    fronts = [{tuple(input("Ställning: ").strip())}, {GOAL}]
    count = 0
    while True:
        fronts[count % 2] = {move(p) for p in fronts[count % 2] for move in moves}
        count += 1
        if fronts[0] & fronts[1]:
            break
    print(f"Denna ställning kräver {count} drag")


main()
