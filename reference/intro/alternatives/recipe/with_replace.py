from dataclasses import replace
from fractions import Fraction


def scale(recipe, serves, guests):
    factor = Fraction(guests, serves)
    return [replace(item, amount=item.amount * factor) for item in recipe]
