# Shows plain `returns`, a hard group with its own limit, and a flag for a table of answers.
id: distinct-queens
title: {en: Truly different queens, sv: Väsentligt olika damlösningar}
module: distinct_queens
languages: [python]
stored_answers: ['\b(341|1787)\b', '\b46\b\D{1,40}\b92\b']

groups:
  - name: small
    points: 1
    all_or_nothing: true
    cases:
      - {name: four, call: distinct_queens(4), returns: 1}
      - {name: five, call: distinct_queens(5), returns: 2}
      - {name: one, call: distinct_queens(1), returns: 1}
      - {name: two, call: distinct_queens(2), returns: 0}

  - name: chessboard
    points: 1
    cases:
      - {name: eight, call: distinct_queens(8), returns: 12}

  - name: middle
    points: 3
    hidden: true
    all_or_nothing: true
    cases:
      - {name: three, call: distinct_queens(3), returns: 0}
      - {name: six, call: distinct_queens(6), returns: 1}
      - {name: seven, call: distinct_queens(7), returns: 6}

  - name: large
    points: 3
    hidden: true
    requires: [chessboard]
    limits: {time: 5}
    cases:
      - {name: nine, call: distinct_queens(9), returns: 46}
      - {name: ten, call: distinct_queens(10), returns: 92}

  - name: largest
    points: 1
    hard: true
    requires: [chessboard]
    limits: {time: 5}
    cases:
      - {name: twelve, call: distinct_queens(12), returns: 1787}

  - name: next-largest
    points: 1
    hard: true
    hidden: true
    requires: [large]
    limits: {time: 5}
    cases:
      - {name: eleven, call: distinct_queens(11), returns: 341}

hints:
  - case: five
    answer: 10
    text:
      en: 10 is the number of all solutions. Count those that are images of each other as one.
      sv: 10 är antalet lösningar totalt. Räkna dem som är bilder av varandra som en.
  - case: four
    answer: 2
    text:
      en: The two solutions, 2 4 1 3 and 3 1 4 2, are mirror images, so they count as one.
      sv: De två lösningarna, 2 4 1 3 och 3 1 4 2, är varandras spegelbilder och räknas som en.
  - case: four
    answer: 0
    text:
      en: >-
        Dividing by 8 does not work, since some solutions look the same when turned. For n = 4
        the eight images of a solution are only two different boards.
      sv: >-
        Det går inte att dela med 8, för en del lösningar ser likadana ut när de vrids. För n = 4
        är en lösnings åtta bilder bara två olika bräden.
  - case: five
    answer: 5
    text:
      en: 5 is left when only mirror images are merged. Turn the board too, a quarter at a time.
      sv: 5 blir kvar om bara spegelbilder slås ihop. Vrid också brädet, ett kvarts varv i taget.
  - case: five
    answer: 3
    text:
      en: Do you compare all eight images? There are four turns, and the mirror image of each.
      sv: Jämför du alla åtta bilderna? Det finns fyra vridningar, och spegelbilden av var och en.
  - verdicts: [time_limit]
    text:
      en: >-
        Test each queen as you place her. Keep the taken columns and diagonals in sets, lists or
        bit masks, and try only the left half of the first row.
      sv: >-
        Testa varje dam när hon ställs ut. Håll reda på upptagna kolumner och diagonaler med
        mängder, listor eller bitmasker, och pröva bara vänstra halvan av första raden.
