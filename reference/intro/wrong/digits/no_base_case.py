# runtime_error: Never stops calling itself.
def digit_sum(n):
    return digit_sum(n // 10) + n % 10
