id: 8.10
title: {en: The Nokia puzzle, sv: Nokiapusslet}
module: uppgift_8_10
rules: [{require: search, flag: true}]
dialogue: true
sentences: ["Denna ställning kräver {} drag"]
# One limit for all groups: a search from the goal may list every position before it looks at the
# input. So that few cases are spent waiting, each group requires an easier one.
limits: {time: 25}
small_sizes: [1, 2, 3, 4]

groups:
  - name: one-move
    points: 0.5
    all_or_nothing: true
    cases:
      - {name: anticlockwise, stdin: "413526789\n", stdout: Denna ställning kräver 1 drag}
      - {name: clockwise, stdin: "123469758\n", stdout: Denna ställning kräver 1 drag}

  - name: small
    points: 0.5
    all_or_nothing: true
    requires: [one-move]
    cases:
      - {name: solved, stdin: "123456789\n", stdout: Denna ställning kräver 0 drag}
      - {name: upper-right, stdin: "136425789\n", stdout: Denna ställning kräver 1 drag}
      - {name: lower-left, stdin: "123746859\n", stdout: Denna ställning kräver 1 drag}
      - {name: half-turn, stdin: "123498765\n", stdout: Denna ställning kräver 2 drag}
      - {name: three-moves, stdin: "123458976\n", stdout: Denna ställning kräver 3 drag}

  - name: book
    points: 1
    requires: [one-move]
    cases:
      - {name: book, stdin: "123456897\n", stdout: Denna ställning kräver 6 drag}

  - name: near
    points: 2
    hidden: true
    all_or_nothing: true
    requires: [one-move]
    generate: [1, 2, 3, 4, 4]

  - name: further
    points: 3
    hidden: true
    requires: [book]
    generate: [5, 5, 6]

  - name: farthest
    points: 0.5
    hard: true
    requires: [book]
    cases:
      - {name: eleven-moves, stdin: "387654921\n", stdout: Denna ställning kräver 11 drag}

  - name: far
    points: 2.5
    hidden: true
    hard: true
    requires: [farthest]
    generate: [7, 8, 9, 10, 11]

hints:
  - case: solved
    verdicts: [wrong_answer]
    text:
      en: Test whether the position is the goal before you make the first move.
      sv: Pröva om ställningen redan är målet innan du gör det första draget.
  - case: anticlockwise
    answer: 3
    text: &both-ways
      en: >-
        Three turns one way are one turn the other way. Do you turn the blocks both ways, and do you
        find the shortest solution, not just the first?
      sv: >-
        Tre drag åt ena hållet är ett drag åt det andra. Vrider du blocken åt båda hållen, och hittar
        du den kortaste lösningen, inte bara den första?
  - {case: clockwise, answer: 3, text: *both-ways}
  - case: anticlockwise
    verdicts: [wrong_answer]
    text:
      en: One anticlockwise turn of the upper left block solves this position.
      sv: Ett drag moturs med det övre vänstra blocket löser den här ställningen.
  - case: clockwise
    verdicts: [wrong_answer]
    text:
      en: One clockwise turn of the lower right block solves this position.
      sv: Ett drag medurs med det nedre högra blocket löser den här ställningen.
  - case: half-turn
    answer: 1
    text:
      en: A half turn is two moves.
      sv: Ett halvt varv är två drag.
  - case: eleven-moves
    verdicts: [wrong_answer]
    text:
      en: Does your search give up too soon? A position can need 11 moves.
      sv: Ger sökningen upp för tidigt? En ställning kan kräva 11 drag.
  - group: one-move
    verdicts: [time_limit, memory_limit]
    text:
      en: Try the short sequences first. A search that goes deep first may never come back.
      sv: Pröva de korta dragföljderna först. En sökning som går på djupet kommer kanske aldrig åter.
  - verdicts: [time_limit, memory_limit]
    text:
      en: >-
        There are 8¹¹ sequences of 11 moves, but only 362,880 positions. Search breadth first, and
        keep the positions that you have seen in a set, not a list.
      sv: >-
        Det finns 8¹¹ följder av 11 drag, men bara 362 880 ställningar. Sök bredden först, och spara
        de ställningar du har sett i en mängd, inte i en lista.
