# wrong_answer: Swaps the two numbers of people.
from kitchen import Ingredient


def scale(recipe, serves, guests):
    return [Ingredient(item.name, item.amount * serves / guests) for item in recipe]
