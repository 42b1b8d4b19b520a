# wrong_answer: Copies the list, but changes the ingredients in it.
def scale(recipe, serves, guests):
    result = recipe[:]
    for item in result:
        item.amount = item.amount * guests / serves
    return result
