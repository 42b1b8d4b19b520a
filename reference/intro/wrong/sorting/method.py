# broken_rule: Calls a list's sort().
def in_order(numbers):
    result = numbers[:]
    result.sort()
    return result
