from kitchen import Ingredient


def scale(recipe, serves, guests):
    """Return a new recipe for `guests` people, from one for `serves` people."""
    return [Ingredient(item.name, item.amount * guests / serves) for item in recipe]
