# wrong_answer: Takes the numbers out of the caller's list.
def in_order(numbers):
    result = []
    while numbers:
        result.append(min(numbers))
        numbers.remove(result[-1])
    return result
