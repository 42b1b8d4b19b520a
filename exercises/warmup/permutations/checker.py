"""n! different orders of 1…n are all of them, so no expected value is needed."""

from math import factorial

from grader.toolkit import Attempt, Wrong


def check(attempt: Attempt) -> None:
    n = int(attempt.call.removeprefix("permutations(").removesuffix(")"))
    if not isinstance(attempt.returned, list):
        raise Wrong("Return a list of permutations.", "Returnera en lista av permutationer.")
    places: dict[tuple[int, ...], int] = {}
    for place, order in enumerate(attempt.returned, 1):
        is_numbers = isinstance(order, list) and all(type(number) is int for number in order)
        if not is_numbers or sorted(order) != list(range(1, n + 1)):
            raise Wrong(
                f"Item {place} is not a list with each of the numbers 1 to {n} once.",
                f"Element {place} är inte en lista med vart och ett av talen 1 till {n} en gång.",
            )
        if (first := places.setdefault(tuple(order), place)) != place:
            raise Wrong(
                f"Item {place}, {order}, is the same as item {first}.",
                f"Element {place}, {order}, är samma som element {first}.",
            )
    if len(places) < factorial(n):
        raise Wrong(
            f"Permutations found: {len(places)} of {factorial(n)}.",
            f"Hittade permutationer: {len(places)} av {factorial(n)}.",
        )
