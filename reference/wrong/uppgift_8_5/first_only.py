# wrong_answer: Stops at the first game that is won.
signs = {(r, c): sign for r in range(2, 9) for c, sign in enumerate(input(), 2)}
ends = set()


def play(marbles):
    if len(marbles) == 1:
        ends.update(marbles)
    for r, c in sorted(marbles):
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            over, to = (r + dr, c + dc), (r + 2 * dr, c + 2 * dc)
            if not ends and over in marbles and to not in marbles and signs.get(to, ".") != ".":
                play(marbles - {(r, c), over} | {to})


play({hole for hole in signs if signs[hole] == "x"})
for r, c in ends:
    print(r, c)
if not ends:
    print("Ingen")
