# wrong_answer: Divides the whole numbers first, which gives floats.
from kitchen import Ingredient


def scale(recipe, serves, guests):
    return [Ingredient(item.name, guests / serves * item.amount) for item in recipe]
