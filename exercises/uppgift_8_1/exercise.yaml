id: 8.1
title: {en: Print the queens, sv: Skriv ut damerna}
module: uppgift_8_1
rules: [{require: search, flag: true}]
dialogue: true
checker: checker.py
limits: {time: 1}
groups:
  - name: small
    points: 2
    all_or_nothing: true
    cases:
      - {name: four, stdin: "4\n", stdout: {file: boards/4.txt}}
      - {name: three, stdin: "3\n", stdout: "Antal lösningar: 0"}
      - {name: one, stdin: "1\n", stdout: {file: boards/1.txt}}
  - name: book
    points: 1
    cases:
      - {name: book, stdin: "8\n", stdout: {file: boards/8.txt}}
  - name: middle
    points: 3
    hidden: true
    all_or_nothing: true
    cases:
      - {name: middle-1, stdin: "2\n", stdout: "Antal lösningar: 0"}
      - {name: middle-2, stdin: "5\n", stdout: {file: boards/5.txt}}
      - {name: middle-3, stdin: "6\n", stdout: {file: boards/6.txt}}
  - name: large
    points: 4
    hidden: true
    requires: [book]
    limits: {time: 2}
    cases:
      - {name: large-1, stdin: "7\n", stdout: {file: boards/7.txt}}
      - {name: large-2, stdin: "9\n", stdout: {file: boards/9.txt}}
hints:
  - verdicts: [time_limit, memory_limit]
    text:
      en: Test each queen as it is placed, as the starter does, and not only the finished board.
      sv: Pröva varje dam när den ställs ut, som startfilen gör, och inte bara det färdiga brädet.
  - case: four
    answer: 0
    text:
      en: Is the counter raised for each solution, and is each square freed again after the call?
      sv: Ökas räknaren för varje lösning, och avbokas varje ruta efter anropet?
  - case: four
    answer: Q
    text:
      en: A queen is written D, for the Swedish “dam”.
      sv: En dam skrivs D.
