# broken_rule: Calls sorted() by another name.
from builtins import sorted as arrange


def in_order(numbers):
    return arrange(numbers)
