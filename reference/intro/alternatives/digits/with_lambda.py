digit_sum = lambda n: n and n % 10 + digit_sum(n // 10)
