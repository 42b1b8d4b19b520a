id: 8.13
title: {en: The walk home, sv: Promenaden hem}
module: uppgift_8_13
rules: [{require: search, flag: true}]
dialogue: true
sentences: ["Det krävs minst {} små promenader", "Det krävs minst {} liten promenad"]
limits: {time: 4}
small_sizes: [0, 1, 2, 3, 4, 5, 6]

groups:
  - name: book
    points: 1
    # Long enough that a search with no memory of its points runs out of memory first.
    limits: {time: 6}
    cases:
      - {name: book, stdin: "36\n27\n", stdout: Det krävs minst 15 små promenader}

  - name: small
    points: 1
    all_or_nothing: true
    limits: {time: 2}
    cases:
      - {name: two-walks, stdin: "1\n0\n", stdout: Det krävs minst 2 små promenader}
      - {name: at-home, stdin: "0\n0\n", stdout: Det krävs minst 0 små promenader}
      - {name: one-walk, stdin: "0\n-8\n", stdout: Det krävs minst 1 liten promenad}
      - {name: one-north, stdin: "0\n1\n", stdout: Det krävs minst 4 små promenader}
      - {name: one-south, stdin: "0\n-1\n", stdout: Det krävs minst 7 små promenader}

  - name: farthest
    points: 1
    requires: [book]
    cases:
      - {name: farthest, stdin: "-46\n50\n", stdout: Det krävs minst 42 små promenader}

  - name: near
    points: 2
    hidden: true
    limits: {time: 2}
    generate: [3, 4, 5, 6, 7]

  - name: middle
    points: 2
    hidden: true
    requires: [book]
    generate: [11, 12, 13, 14]

  - name: far
    points: 3
    hidden: true
    requires: [farthest]
    cases:
      - {name: north-east, stdin: "50\n50\n", stdout: Det krävs minst 36 små promenader}
      - {name: south-west, stdin: "-50\n-50\n", stdout: Det krävs minst 19 små promenader}
      - {name: south-east, stdin: "50\n-50\n", stdout: Det krävs minst 21 små promenader}
      - {name: north-west, stdin: "-50\n50\n", stdout: Det krävs minst 34 små promenader}
    generate: [23, 27, 31]

hints:
  - case: book
    answer: 22
    text:
      en: 22 is the answer for (27, 36). East and west change x; north and south change y.
      sv: 22 är svaret för (27, 36). Öster och väster ändrar x, norr och söder ändrar y.
  - case: two-walks
    answer: 9
    text:
      en: >-
        9 is the way from home to (1, 0). To search backwards from home, reverse each walk.
        The way home is 5 east, then 6 west.
      sv: >-
        9 är vägen hemifrån till (1, 0). Söker du baklänges från hemmet måste varje promenad
        vändas. Vägen hem är 5 åt öster och sedan 6 åt väster.
  - case: two-walks
    answer: 4
    text:
      en: 4 is the answer for (0, 1). East and west change x; north and south change y.
      sv: 4 är svaret för (0, 1). Öster och väster ändrar x, norr och söder ändrar y.
  - case: two-walks
    answer: 3
    text:
      en: The way (1, 0), (6, 0), (0, 0) has three points, but only two walks.
      sv: Vägen (1, 0), (6, 0), (0, 0) har tre punkter, men bara två promenader.
  - case: at-home
    verdicts: [wrong_answer]
    text:
      en: You are at home already, so no walk is needed.
      sv: Du är redan hemma, så det behövs ingen promenad.
  - case: farthest
    verdicts: [wrong_answer, runtime_error]
    text:
      en: Does the search give up at some depth, or run out of room in its queue or table?
      sv: Ger sökningen upp vid ett visst djup, eller tar platsen slut i kön eller tabellen?
  - verdicts: [time_limit, memory_limit]
    text:
      en: >-
        There are over a billion series of 15 walks, but they reach only a few thousand points.
        Remember the points that you have visited, and queue each just once. Keep them in a set or
        a table, since searching a list is slow.
      sv: >-
        Det finns över en miljard följder av 15 promenader, men de når bara några tusen punkter.
        Kom ihåg vilka punkter du har besökt, och lägg varje punkt i kön bara en gång. Spara dem i
        en mängd eller en tabell, för det går långsamt att söka i en lista.
