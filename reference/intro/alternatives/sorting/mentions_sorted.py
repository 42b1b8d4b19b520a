def in_order(numbers):
    """Do what sorted(numbers) does, without numbers.sort()."""
    # The list is sorted() once a pass swaps nothing.
    result = numbers[:]
    is_sorted = False
    while not is_sorted:
        is_sorted = True
        for i in range(len(result) - 1):
            if result[i] > result[i + 1]:
                result[i], result[i + 1] = result[i + 1], result[i]
                is_sorted = False
    return result
