# wrong_answer: Divides with /, which loses the digits of a long number.
def digit_sum(n):
    if n < 10:
        return n
    return digit_sum(int(n / 10)) + n % 10
