from kitchen import Ingredient


def scale(recipe: list[Ingredient], serves: int, guests: int) -> list[Ingredient]:
    """Return a new recipe for `guests` people, from one for `serves` people."""
    # TODO
    return []
