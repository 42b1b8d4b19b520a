# Shows `provided`, and values that are dataclasses and fractions.
id: recipe
title: {en: Scaling a recipe, sv: Skala ett recept}
module: recipe
languages: [python]
provided: [kitchen.py]

cases:
  - name: example
    setup: from kitchen import PANCAKES
    call: scale(PANCAKES, 4, 6)
    returns: "[Ingredient('flour', Fraction(15, 4)), Ingredient('eggs', Fraction(9, 2))]"
  - name: unchanged
    setup: from kitchen import PANCAKES
    call: len(scale(PANCAKES, 4, 8))
    returns: 2
    after: {"PANCAKES[0].amount": "Fraction(5, 2)"}
  - name: thirds
    hidden: true
    setup: from kitchen import PANCAKES
    call: scale(PANCAKES, 3, 1)[0].amount
    returns: Fraction(5, 6)
  - {name: empty, call: "scale([], 2, 3)", returns: "[]", hidden: true}
