# wrong_answer: Lists every hole that the colouring allows, with no game to prove it.
signs = {(r, c): sign for r in range(2, 9) for c, sign in enumerate(input(), 2)}
marbles = [hole for hole in signs if signs[hole] == "x"]


def colours(holes):
    return [sum((r + s * c) % 3 != i for r, c in holes) % 2 for s in (1, -1) for i in range(3)]


ends = [hole for hole in signs if signs[hole] != "." and colours([hole]) == colours(marbles)]
print("\n".join(f"{r} {c}" for r, c in ends) or "Ingen")
