# Shows a function that returns nothing: `after` judges what it did to its argument.
id: flood-fill
title: {en: Flood fill, sv: Fyll ett område}
module: flood_fill
languages: [python]
small_sizes: [2, 3, 4]

groups:
  - name: small
    points: 2
    all_or_nothing: true
    cases:
      - name: corners
        setup: |
          rows = ["..#",
                  ".#.",
                  "#.."]
          image = [[*row] for row in rows]
        call: flood_fill(image, 0, 1, "x")
        after: {image: "[['x', 'x', '#'], ['x', '#', '.'], ['#', '.', '.']]"}
      - name: edges
        setup: |
          rows = [".#."]
          image = [[*row] for row in rows]
        call: flood_fill(image, 0, 0, "x")
        after: {image: "[['x', '#', '.']]"}
      - name: four-ways
        setup: |
          rows = [".a.",
                  "aaa",
                  "ba."]
          image = [[*row] for row in rows]
        call: flood_fill(image, 1, 1, "b")
        after: {image: "[['.', 'b', '.'], ['b', 'b', 'b'], ['b', 'b', '.']]"}
      - name: same-colour
        setup: |
          rows = ["xx"]
          image = [[*row] for row in rows]
        call: flood_fill(image, 0, 0, "x")
        after: {image: "[['x', 'x']]"}

  - name: deep
    points: 2
    cases:
      - name: corridor
        setup: image = [["."] * 20_000 + ["#"]]
        call: flood_fill(image, 0, 0, "x")
        after:
          image[0].count("x"): 20000
          image[0][-2:]: "['x', '#']"

  - name: random
    points: 5
    hidden: true
    generate: [4, 5, 6, 8, 10, 12, 16, 20]

  - name: extremes
    points: 1
    hidden: true
    all_or_nothing: true
    cases:
      - name: one-square
        setup: image = [["#"]]
        call: flood_fill(image, 0, 0, ".")
        after: {image: "[['.']]"}
      - name: one-column
        setup: image = [["a"], ["a"], ["b"], ["a"]]
        call: flood_fill(image, 1, 0, "b")
        after: {image: "[['b'], ['b'], ['b'], ['a']]"}
      - name: nothing-to-do
        setup: image = [["a", "a"], ["a", "b"]]
        call: flood_fill(image, 1, 0, "a")
        after: {image: "[['a', 'a'], ['a', 'b']]"}

hints:
  - case: edges
    verdicts: [wrong_answer]
    text:
      en: Was the last square filled? In Python, the index -1 means the last item.
      sv: Fylldes den sista rutan? I Python betyder index -1 det sista elementet.
  - case: same-colour
    text:
      en: The area already has the new colour, so filled squares look unfilled. Test for that first.
      sv: Området har redan den nya färgen, så fyllda rutor ser ofyllda ut. Testa det allra först.
  - case: corridor
    verdicts: [runtime_error]
    text:
      en: >-
        This fill is 20,000 calls deep, and Python stops at 1,000 unless you raise its limit:
        sys.setrecursionlimit(100_000).
      sv: >-
        Den här fyllningen går 20 000 anrop djupt, och Python stannar vid 1 000 om du inte höjer
        gränsen: sys.setrecursionlimit(100_000).
