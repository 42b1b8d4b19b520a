# wrong_answer: Takes C, D and E for a line, since they follow each other in the alphabet.
LINES = "CDE ABD BDG DGK CEH EHL FIM ACF CFJ FJO BEI EIN DHM DEF GHI HIJ KLM LMN MNO".split()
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
            moves.append(a + c)
            if solve(left - 1):
                return True
            moves.pop()
            full[a], full[b], full[c] = True, True, False
    return False


solve(14)
print(*moves)
