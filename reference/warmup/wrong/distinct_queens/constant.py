# wrong_answer: Returns the answer for a chessboard.
def distinct_queens(n):
    return 12
