# Shows `checker: lines` for a list in any order, and an own checker where the list is too long.
id: permutations
title: {en: Permutations, sv: Permutationer}
module: permutations
languages: [python]
checker: lines
stored_answers: ['\bitertools\b']

groups:
  - name: small
    points: 2
    all_or_nothing: true
    cases:
      - name: two
        call: permutations(2)
        returns: "[[1, 2], [2, 1]]"
      - name: three
        call: permutations(3)
        returns: "[[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]"
      - name: second-call
        setup: permutations(2)
        call: permutations(1)
        returns: "[[1]]"

  - name: large
    points: 1
    cases:
      - {name: seven, call: permutations(7), checker: checker.py}

  - name: middle
    points: 6
    hidden: true
    cases:
      - {name: four, call: permutations(4), checker: checker.py}
      - {name: five, call: permutations(5), checker: checker.py}
      - {name: six, call: permutations(6), checker: checker.py}

  - name: extremes
    points: 1
    hidden: true
    cases:
      - {name: zero, call: permutations(0), returns: "[[]]"}

hints:
  - case: two
    answer: "[[], []]"
    text:
      en: Each result is the same list, which the search empties afterwards. Save a copy of it.
      sv: Alla resultat är samma lista, som sökningen sedan tömmer. Spara en kopia av den.
  - case: two
    answer: "(1, 2)"
    text:
      en: Each permutation must be a list, not a tuple.
      sv: Varje permutation ska vara en lista, inte en tupel.
  - case: two
    answer: "[[1, 2]]"
    text:
      en: Only the first order was found. Is a number free again when you back out of it?
      sv: Bara den första ordningen hittades. Blir ett tal ledigt igen när du backar?
  - case: second-call
    answer: "[1, 2]"
    text:
      en: The results of an earlier call are still there. Begin each call with a new list.
      sv: Resultaten från ett tidigare anrop finns kvar. Börja varje anrop med en ny lista.
  - verdicts: [time_limit, memory_limit]
    text:
      en: Extend an order only with a number that is not in it yet.
      sv: Förläng en ordning bara med ett tal som inte redan ingår.
