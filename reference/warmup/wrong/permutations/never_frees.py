# wrong_answer: Does not free a number after backing out of it.
def permutations(n):
    found = []
    used = set()

    def extend(order):
        if len(order) == n:
            found.append(order[:])
            return
        for number in range(1, n + 1):
            if number not in used:
                used.add(number)
                order.append(number)
                extend(order)
                order.pop()

    extend([])
    return found
