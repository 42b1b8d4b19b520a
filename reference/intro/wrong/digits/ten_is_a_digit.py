# wrong_answer: Has <= for < in the base case.
def digit_sum(n):
    if n <= 10:
        return n
    return digit_sum(n // 10) + n % 10
