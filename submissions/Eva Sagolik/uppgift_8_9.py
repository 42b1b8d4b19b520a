ROWS = ["A", "BC", "DEF", "GHIJ", "KLMNO"]
NAME = {(y, x): name for y, row in enumerate(ROWS) for x, name in enumerate(row)}
TRIED = set()


def solutions(empty):
    if frozenset(empty) in TRIED:
        return
    TRIED.add(frozenset(empty))
    if len(empty) == 14:
        yield []
    for y, x in sorted(empty):
        for dy, dx in ((0, 1), (1, 1), (1, 0), (0, -1), (-1, -1), (-1, 0)):
            over, start = (y + dy, x + dx), (y + 2 * dy, x + 2 * dx)
            if start in NAME and start not in empty and over not in empty:
                for rest in solutions(empty - {(y, x)} | {start, over}):
                    yield [f"{NAME[start]}->{NAME[y, x]}"] + rest


def main():
    letter = input("Hål: ").strip()
    empty = {place for place in NAME if NAME[place] == letter}
    for number, move in enumerate(next(solutions(empty)), 1):
        print(f"{number:2}. {move}")


main()
