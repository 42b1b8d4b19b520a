id: 8.5
title: {en: "Where can the last marble end?", sv: "Var kan den sista kulan hamna?"}
module: uppgift_8_5
rules: [{require: search, flag: true}]
dialogue: true
checker: checker.py
limits: {time: 1}
small_sizes: [2, 3, 4, 5, 6]
groups:
  - name: first
    points: 0.5
    cases:
      - name: pair
        stdin: |
          ..ooo..
          ..oxo..
          oooxooo
          ooooooo
          ooooooo
          ..ooo..
          ..ooo..
        stdout: |
          2 5
          5 5
  - name: small
    points: 1.5
    all_or_nothing: true
    cases:
      - name: stuck
        stdin: |
          ..ooo..
          ..ooo..
          ooxoooo
          oooxooo
          ooooooo
          ..ooo..
          ..ooo..
        stdout: Ingen
      - name: corner
        stdin: |
          ..ooo..
          ..oxx..
          ooooooo
          ooooooo
          ooooooo
          ..ooo..
          ..ooo..
        stdout: |
          3 4
      - name: two-ways
        stdin: |
          ..ooo..
          ..ooo..
          ooooxxo
          ooooooo
          oooxooo
          ..oxo..
          ..ooo..
        stdout: |
          3 5
          6 5
      - name: edge
        stdin: |
          ..ooo..
          ..ooo..
          oooxxoo
          oxxxxox
          ooooooo
          ..ooo..
          ..ooo..
        stdout: |
          3 4
          6 4
          6 7
      - name: out-of-reach
        stdin: |
          ..xoo..
          ..xxo..
          ooooooo
          oooxxoo
          ooooooo
          ..ooo..
          ..ooo..
        stdout: |
          3 6
      - name: twelve
        stdin: |
          ..oxo..
          ..oxo..
          oxooooo
          ooxoxxo
          xooooxo
          ..xxx..
          ..oxo..
        stdout: |
          3 5
          6 5
          6 8
  - name: few
    points: 1.5
    hidden: true
    all_or_nothing: true
    generate: [2, 3, 5, 7]
  - name: many
    points: 2.5
    hidden: true
    requires: [first]
    generate: [9, 10, 11, 12, 12]
  - name: special
    points: 2
    hidden: true
    all_or_nothing: true
    # Each symmetry alone, all of them, and a lost position that the colouring allows.
    cases:
      - name: special-1
        stdin: |
          ..ooo..
          ..xoo..
          oxxoooo
          xoooooo
          oxxoooo
          ..xoo..
          ..ooo..
        stdout: |
          2 4
          5 4
          8 4
      - name: special-2
        stdin: |
          ..ooo..
          ..ooo..
          oxxoxxo
          ooxoxoo
          ooxoxoo
          ..ooo..
          ..ooo..
        stdout: |
          4 2
          4 5
          4 8
      - name: special-3
        stdin: |
          ..ooo..
          ..ooo..
          oxxxooo
          oooxooo
          oooxxxo
          ..ooo..
          ..ooo..
        stdout: |
          2 5
          5 5
          8 5
      - name: special-4
        stdin: |
          ..ooo..
          ..oxo..
          oooxooo
          oxxxooo
          ooooooo
          ..ooo..
          ..ooo..
        stdout: |
          2 5
          5 2
          5 5
      - name: special-5
        stdin: |
          ..xoo..
          ..xoo..
          oxooooo
          oooxooo
          ooxooxx
          ..oox..
          ..ooo..
        stdout: |
          4 3
          4 6
          7 6
      - name: special-6
        stdin: |
          ..ooo..
          ..oxo..
          oooxooo
          oxxxxxo
          oooxooo
          ..oxo..
          ..ooo..
        stdout: |
          2 5
          5 2
          5 5
          5 8
          8 5
      - name: special-7
        stdin: |
          ..oxo..
          ..oox..
          oxoxooo
          xooxoxo
          oxooxoo
          ..oxo..
          ..xxo..
        stdout: Ingen
  - name: book
    points: 2
    hard: true
    requires: [first]
    limits: {time: 5}
    cases:
      - name: book
        stdin: |
          ..xxx..
          ..xxx..
          xxxxxxx
          xxxoxxx
          xxxxxxx
          ..xxx..
          ..xxx..
        stdout: |
          2 5
          5 2
          5 5
          5 8
          8 5
# Four of the full board's holes in a row.
stored_answers: ['(?:(?<!\d)(?:[258]\D{1,3}5|5\D{1,3}[28])\D{1,40}){4}']
hints:
  - case: book
    verdicts: [time_limit, memory_limit]
    text:
      en: >-
        Stop as soon as every hole that the colouring allows is found, mirror images included.
        Remember searched positions, and take the marbles row by row.
      sv: >-
        Avbryt så snart alla hål som färgerna tillåter är hittade, spegelbilderna inräknade.
        Kom ihåg genomsökta ställningar, och ta kulorna rad för rad.
  - case: pair
    verdicts: [wrong_answer]
    text:
      en: >-
        There are two games here, as either marble can jump. List the end of every game, and no
        hole that only the colouring or a mirror image suggests.
      sv: >-
        Här finns två spel, eftersom båda kulorna kan hoppa. Ta med sluthålet för varje spel, men
        inget hål som bara färgerna eller en spegelbild pekar ut.
