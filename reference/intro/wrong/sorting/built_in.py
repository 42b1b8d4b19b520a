# broken_rule: Calls sorted().
def in_order(numbers):
    return sorted(numbers)
