# wrong_answer: Orders the numbers 0 to n - 1.
def permutations(n):
    found = []
    used = set()

    def extend(order):
        if len(order) == n:
            found.append(order[:])
            return
        for number in range(n):
            if number not in used:
                used.add(number)
                order.append(number)
                extend(order)
                order.pop()
                used.remove(number)

    extend([])
    return found
