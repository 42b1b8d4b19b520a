# Shows `raises`, a list whose order counts, and how to test a function that yields.
id: arrangements
title: {en: Arrangements, sv: Ordnade urval}
module: arrangements
languages: [python]
stored_answers: ['\bitertools\b']
small_sizes: [2, 3, 4]

groups:
  - name: small
    points: 2
    all_or_nothing: true
    cases:
      - name: two-of-three
        call: list(arrangements(3, 2))
        returns: "[(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)]"
      - name: negative
        call: list(arrangements(3, -1))
        raises: ValueError
      - name: none-of-two
        call: list(arrangements(2, 0))
        returns: "[()]"
      - name: too-many
        call: list(arrangements(2, 3))
        returns: "[]"

  - name: lazy
    points: 1
    limits: {memory: 64}
    cases:
      - name: first-three
        setup: from itertools import islice
        call: list(islice(arrangements(30, 8), 3))
        returns: |
          [(1, 2, 3, 4, 5, 6, 7, 8), (1, 2, 3, 4, 5, 6, 7, 9), (1, 2, 3, 4, 5, 6, 7, 10)]

  - name: random
    points: 4
    hidden: true
    generate: [4, 5, 5, 6, 7, 12]

  - name: random-lazy
    points: 2
    hidden: true
    requires: [lazy]
    generate: [20, 25, 30]

  - name: extremes
    points: 1
    hidden: true
    all_or_nothing: true
    cases:
      - {name: none-of-none, call: "list(arrangements(0, 0))", returns: "[()]"}
      - {name: one-of-none, call: "list(arrangements(0, 1))", returns: "[]"}
      - {name: all-of-two, call: "list(arrangements(2, 2))", returns: "[(1, 2), (2, 1)]"}
      - {name: negative-n, call: "list(arrangements(-1, 0))", raises: ValueError}

hints:
  - case: two-of-three
    answer: "[(1, 2), (1, 3), (2, 3)]"
    text:
      en: "The order within a choice counts: (2, 1) is another arrangement than (1, 2)."
      sv: "Ordningen inom ett urval räknas: (2, 1) är ett annat urval än (1, 2)."
  - case: two-of-three
    answer: "(1, 1)"
    text:
      en: No number may be chosen twice.
      sv: Inget tal får väljas två gånger.
  - case: two-of-three
    answer: "[[], []"
    text:
      en: Each result is the same list, which the search empties afterwards. Yield a tuple of it.
      sv: Alla resultat är samma lista, som sökningen sedan tömmer. Lämna ut den som en tupel.
  - group: lazy
    verdicts: [time_limit, memory_limit]
    text:
      en: >-
        Only three of more than 200 billion arrangements are wanted. Yield each as soon as it is
        complete, and never extend a choice with a number that is already in it.
      sv: >-
        Bara tre av över 200 miljarder urval behövs. Lämna ut vart och ett med yield så fort det
        är färdigt, och förläng aldrig ett urval med ett tal som redan ingår.
