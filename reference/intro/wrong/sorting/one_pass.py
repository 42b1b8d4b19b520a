# wrong_answer: Makes only one pass of a bubble sort.
def in_order(numbers):
    result = numbers[:]
    for i in range(len(result) - 1):
        if result[i] > result[i + 1]:
            result[i], result[i + 1] = result[i + 1], result[i]
    return result
