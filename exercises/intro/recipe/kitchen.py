"""Your teacher provides this module. Import it, and do not change it."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass
class Ingredient:
    name: str
    amount: Fraction


PANCAKES = [Ingredient("flour", Fraction(5, 2)), Ingredient("eggs", Fraction(3))]
