# wrong_answer: Returns tuples, and not ingredients.
def scale(recipe, serves, guests):
    return [(item.name, item.amount * guests / serves) for item in recipe]
