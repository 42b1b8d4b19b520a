# wrong_answer: Divides the number of all solutions by 8.
def solutions(n, board=()):
    if len(board) == n:
        return 1
    free = (x for x in range(n) if all(abs(c - x) not in (0, len(board) - r) for r, c in enumerate(board)))
    return sum(solutions(n, board + (column,)) for column in free)


def distinct_queens(n):
    return solutions(n) // 8
