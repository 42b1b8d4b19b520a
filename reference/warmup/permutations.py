"""All orders of 1…n, by backtracking."""


def permutations(n: int) -> list[list[int]]:
    found: list[list[int]] = []
    order: list[int] = []

    def extend() -> None:
        if len(order) == n:
            found.append(order.copy())
        for number in range(1, n + 1):
            if number not in order:
                order.append(number)
                extend()
                order.pop()

    extend()
    return found
