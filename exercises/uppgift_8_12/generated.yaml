# Written by `grader generate`.
seed: '0'
groups:
  random:
  - name: random-1
    files:
      UPPG6.DAT: |
        6
        13
        5 3
        5 2
        5 6
        4 2
        6 4
        4 1
        2 3
        3 1
        4 3
        5 4
        6 2
        6 3
        5 1
    stdout: "Det finns 18 turer\n"
  - name: random-2
    files:
      UPPG6.DAT: |
        7
        17
        6 2
        3 4
        7 4
        3 7
        4 1
        2 7
        5 7
        7 1
        2 5
        5 1
        6 4
        5 4
        7 6
        3 6
        3 5
        2 4
        2 1
    stdout: "Det finns 28 turer\n"
  - name: random-3
    files:
      UPPG6.DAT: |
        7
        16
        3 4
        4 2
        1 3
        5 7
        1 4
        1 2
        4 6
        4 5
        2 3
        6 7
        6 2
        3 6
        4 7
        1 7
        5 3
        5 1
    stdout: "Det finns 19 turer\n"
  - name: random-4
    files:
      UPPG6.DAT: |
        8
        21
        1 7
        8 7
        5 3
        1 2
        8 2
        2 5
        4 1
        4 2
        4 7
        1 3
        6 2
        6 1
        6 4
        8 3
        7 5
        8 6
        7 2
        5 6
        6 7
        4 8
        8 5
    stdout: "Det finns 36 turer\n"
  - name: random-5
    files:
      UPPG6.DAT: |
        9
        24
        6 2
        3 8
        9 3
        7 9
        9 2
        5 9
        3 4
        8 4
        7 6
        1 3
        5 6
        5 4
        6 8
        6 4
        1 5
        5 3
        6 3
        2 7
        5 8
        1 6
        7 8
        3 7
        4 1
        2 5
    stdout: "Det finns 250 turer\n"
  - name: random-6
    files:
      UPPG6.DAT: |
        10
        29
        9 4
        5 8
        3 4
        1 5
        10 9
        5 10
        3 7
        8 7
        9 3
        8 10
        10 4
        2 9
        3 5
        6 9
        7 10
        5 9
        4 5
        8 6
        10 2
        2 1
        8 4
        7 4
        8 1
        4 1
        2 4
        3 1
        7 9
        3 2
        6 3
    stdout: "Det finns 338 turer\n"
  random-large:
  - name: random-large-1
    files:
      UPPG6.DAT: |
        12
        29
        10 7
        12 6
        7 2
        11 4
        2 3
        4 10
        6 7
        10 2
        3 11
        10 1
        5 7
        1 12
        11 7
        7 8
        6 8
        8 4
        4 3
        6 5
        11 8
        5 9
        6 4
        4 9
        10 5
        12 11
        6 11
        9 11
        8 1
        3 6
        3 8
    stdout: "Det finns 298 turer\n"
  - name: random-large-2
    files:
      UPPG6.DAT: |
        15
        31
        12 13
        14 7
        13 14
        3 14
        13 9
        13 7
        14 12
        9 6
        7 8
        12 4
        6 11
        3 2
        2 10
        11 9
        8 15
        3 10
        9 14
        5 6
        9 7
        8 13
        3 15
        4 2
        8 9
        5 2
        5 1
        13 3
        4 5
        12 1
        9 10
        2 9
        14 15
    stdout: "Det finns 55 turer\n"
  - name: random-large-3
    files:
      UPPG6.DAT: |
        18
        31
        10 17
        6 12
        3 6
        8 16
        14 16
        1 15
        5 1
        17 9
        5 14
        5 12
        11 8
        9 8
        8 2
        3 7
        12 10
        13 10
        7 4
        12 15
        18 3
        13 18
        9 7
        4 2
        6 2
        14 6
        11 6
        16 15
        1 10
        8 4
        2 13
        15 9
        16 9
    stdout: "Det finns 15 turer\n"
  - name: random-large-4
    files:
      UPPG6.DAT: |
        19
        33
        5 12
        12 18
        9 14
        4 9
        3 17
        6 3
        12 19
        15 19
        13 10
        11 15
        16 6
        18 4
        9 2
        1 2
        13 11
        18 15
        10 7
        12 17
        9 12
        11 5
        18 5
        8 7
        1 18
        16 2
        8 15
        2 8
        12 7
        11 1
        14 4
        6 19
        11 3
        15 4
        18 6
    stdout: "Det finns 5 turer\n"
  - name: random-large-5
    files:
      UPPG6.DAT: |
        19
        32
        13 19
        19 1
        15 12
        5 1
        3 10
        18 4
        13 9
        13 1
        8 17
        2 18
        14 7
        6 10
        7 12
        16 2
        12 18
        11 16
        10 19
        1 8
        6 3
        7 4
        16 17
        8 9
        14 3
        17 5
        7 9
        10 11
        9 4
        14 2
        14 16
        4 15
        11 7
        5 18
    stdout: "Det finns 6 turer\n"
