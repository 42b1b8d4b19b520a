# wrong_answer: Saves the moves on the way out of the recursion, last move first.
LINES = "ABD BDG DGK CEH EHL FIM ACF CFJ FJO BEI EIN DHM DEF GHI HIJ KLM LMN MNO".split()
JUMPS = LINES + [line[::-1] for line in LINES]

empty = input("Tomt hål: ")
full = {hole: hole != empty for hole in "ABCDEFGHIJKLMNO"}
moves = []


def solve(left):
    if left == 1:
        return True
    for a, b, c in JUMPS:
        if full[a] and full[b] and not full[c]:
            full[a], full[b], full[c] = False, False, True
            if solve(left - 1):
                moves.append(a + c)
                return True
            full[a], full[b], full[c] = True, True, False
    return False


solve(14)
print(*moves)
