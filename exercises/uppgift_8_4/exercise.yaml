id: 8.4
title: {en: Save the solitaire moves, sv: Spara dragen i solitär}
module: uppgift_8_4
rules: [{require: search, flag: true}]
dialogue: true
loose_file_names: true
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
        output_files:
          drag.txt: |
            3 5 4 5 5 5
  - name: small
    points: 1.5
    all_or_nothing: true
    cases:
      - name: dead-end
        stdin: |
          ..ooo..
          ..ooo..
          ooooooo
          ooooxxo
          oooxooo
          ..ooo..
          ..ooo..
        output_files:
          drag.txt: |
            5 7 5 6 5 5
            5 5 6 5 7 5
      - name: corner
        stdin: |
          ..ooo..
          ..oxx..
          ooooooo
          ooooooo
          ooooooo
          ..ooo..
          ..ooo..
        output_files:
          drag.txt: |
            3 6 3 5 3 4
      - name: edge
        stdin: |
          ..ooo..
          ..ooo..
          oooxxoo
          oxxxxox
          ooooooo
          ..ooo..
          ..ooo..
        output_files:
          drag.txt: |
            4 5 4 6 4 7
            5 5 5 6 5 7
            5 3 5 4 5 5
            5 8 5 7 5 6
            5 5 5 6 5 7
            4 7 5 7 6 7
      - name: all-directions
        stdin: |
          ..xoo..
          ..xxo..
          ooooooo
          oooxxoo
          ooooooo
          ..ooo..
          ..ooo..
        output_files:
          drag.txt: |
            2 4 3 4 4 4
            5 6 5 5 5 4
            5 4 4 4 3 4
            3 4 3 5 3 6
      - name: twelve
        stdin: |
          ..oxo..
          ..oxo..
          oxooooo
          ooxoxxo
          xooooxo
          ..xxx..
          ..oxo..
        output_files:
          drag.txt: |
            2 5 3 5 4 5
            5 7 5 6 5 5
            4 5 5 5 6 5
            7 5 6 5 5 5
            5 5 5 4 5 3
            4 3 5 3 6 3
            6 2 6 3 6 4
            6 4 7 4 8 4
            8 4 8 5 8 6
            8 6 7 6 6 6
            6 6 6 7 6 8
  - name: few
    points: 2.5
    hidden: true
    all_or_nothing: true
    generate: [2, 3, 4, 5, 6, 7]
  - name: many
    points: 3.5
    hidden: true
    requires: [first]
    generate: [8, 9, 10, 11, 11, 12, 12]
  - name: book
    points: 2
    hard: true
    requires: [first]
    limits: {time: 3}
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
        output_files:
          drag.txt: |
            3 5 4 5 5 5
            4 3 4 4 4 5
            2 4 3 4 4 4
            2 6 2 5 2 4
            4 5 4 4 4 3
            4 2 4 3 4 4
            4 6 3 6 2 6
            4 8 4 7 4 6
            5 4 4 4 3 4
            2 4 3 4 4 4
            5 2 5 3 5 4
            5 4 4 4 3 4
            5 6 5 5 5 4
            5 8 5 7 5 6
            5 6 4 6 3 6
            2 6 3 6 4 6
            6 4 5 4 4 4
            3 4 4 4 5 4
            6 2 6 3 6 4
            6 5 6 4 6 3
            7 6 6 6 5 6
            6 8 6 7 6 6
            8 4 7 4 6 4
            5 4 6 4 7 4
            8 6 8 5 8 4
            8 4 7 4 6 4
            6 3 6 4 6 5
            6 5 6 6 6 7
            4 6 5 6 6 6
            6 7 6 6 6 5
            6 5 7 5 8 5
hints:
  - case: book
    verdicts: [time_limit, memory_limit]
    text:
      en: >-
        Remember dead positions in a set. Go through the board row by row, and try all four jumps
        of one marble before the next marble.
      sv: >-
        Spara döda ställningar i en mängd. Gå igenom brädet rad för rad, och pröva en kulas alla
        fyra hopp innan du tar nästa kula.
