# time_limit: Lists every solution before it prints the first.
LINES = "ABD BDG DGK CEH EHL FIM ACF CFJ FJO BEI EIN DHM DEF GHI HIJ KLM LMN MNO".split()
JUMPS = LINES + [line[::-1] for line in LINES]

empty = input("Tomt hål: ")
full = {hole: hole != empty for hole in "ABCDEFGHIJKLMNO"}
moves = []
solutions = []


def solve(left):
    if left == 1:
        solutions.append(moves[:])
    for a, b, c in JUMPS:
        if [full[hole] for hole in (a, b, c)] == [True, True, False]:
            full[a], full[b], full[c] = False, False, True
            moves.append(a + c)
            solve(left - 1)
            moves.pop()
            full[a], full[b], full[c] = True, True, False


solve(14)
print(*solutions[0])
