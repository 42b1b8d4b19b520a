# wrong_answer: Returns tuples instead of lists.
def permutations(n):
    found = []
    used = set()

    def extend(order):
        if len(order) == n:
            found.append(tuple(order))
            return
        for number in range(1, n + 1):
            if number not in used:
                used.add(number)
                order.append(number)
                extend(order)
                order.pop()
                used.remove(number)

    extend([])
    return found
