import kitchen


def scale(recipe, serves, guests):
    result = []
    for item in recipe:
        for_one = item.amount / serves
        result.append(kitchen.Ingredient(amount=for_one * guests, name=item.name))
    return result


print(scale(kitchen.PANCAKES, 4, 2))
