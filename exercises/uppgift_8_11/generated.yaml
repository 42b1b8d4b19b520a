# Written by `grader generate`.
seed: '0'
groups:
  few-cities:
  - name: few-cities-1
    files:
      uppg5.dat: |
        4
        2 3 4
        4 3 1
        0 0 0
        2 0 0
    stdout: "Resan: 1 4 2 3\n"
  - name: few-cities-2
    files:
      uppg5.dat: |
        5
        3 2 0
        0 4 1
        0 2 0
        3 5 2
        0 0 0
    stdout: "Resan: 1 3 2 4 5\n"
  - name: few-cities-3
    files:
      uppg5.dat: |
        6
        0 3 5
        4 6 1
        1 2 6
        0 5 0
        0 0 0
        2 3 5
    stdout: "Resan: 1 3 6 2 4 5\n"
  - name: few-cities-4
    files:
      uppg5.dat: |
        7
        0 0 3
        7 0 0
        6 7 4
        5 0 0
        1 0 0
        2 4 5
        4 2 3
    stdout: "Resan: 1 3 6 2 7 4 5\n"
  - name: few-cities-5
    files:
      uppg5.dat: |
        8
        2 4 0
        6 0 8
        7 4 0
        0 3 0
        0 4 7
        4 8 7
        0 5 0
        4 0 5
    stdout: "Resan: 1 2 6 8 4 3 7 5\n"
  many-cities:
  - name: many-cities-1
    files:
      uppg5.dat: |
        11
        0 10 9
        10 0 4
        8 0 0
        9 11 2
        0 0 0
        3 11 8
        8 10 4
        3 2 0
        10 5 6
        3 5 0
        0 5 7
    stdout: "Resan: 1 9 6 3 8 2 4 11 7 10 5\n"
  - name: many-cities-2
    files:
      uppg5.dat: |
        14
        12 2 5
        1 11 5
        14 12 0
        2 8 9
        4 3 0
        13 11 0
        3 10 2
        0 11 9
        6 14 0
        0 0 4
        6 13 0
        0 0 8
        0 0 7
        0 0 4
    stdout: "Resan: 1 12 8 9 6 11 13 7 10 4 2 5 3 14\n"
  - name: many-cities-3
    files:
      uppg5.dat: |
        17
        6 2 9
        13 11 17
        8 17 6
        5 3 0
        8 0 0
        0 7 0
        0 9 0
        0 16 3
        0 12 11
        0 0 15
        10 15 0
        11 10 0
        4 2 0
        0 0 3
        0 13 9
        17 15 12
        0 14 11
    stdout: "Resan: 1 2 13 4 5 8 16 17 14 3 6 7 9 12 11 10 15\n"
  - name: many-cities-4
    files:
      uppg5.dat: |
        19
        8 17 5
        18 0 13
        13 0 12
        9 16 0
        0 19 11
        13 10 19
        4 6 8
        0 2 0
        17 16 0
        13 0 12
        5 13 7
        14 0 0
        0 3 0
        0 0 15
        0 16 6
        6 4 11
        0 3 0
        9 5 19
        4 14 6
    stdout: "Resan: 1 8 2 18 5 19 4 9 17 3 12 14 15 16 11 7 6 10 13\n"
  - name: many-cities-5
    files:
      uppg5.dat: |
        20
        7 3 18
        9 0 5
        20 0 18
        5 0 6
        0 17 0
        20 0 16
        0 11 4
        1 5 14
        2 0 8
        18 1 15
        10 1 9
        8 20 1
        0 7 0
        0 9 0
        0 16 17
        19 0 7
        3 0 0
        13 20 1
        0 11 17
        0 12 5
    stdout: "Resan: 1 18 13 7 4 6 16 19 11 10 15 17 3 20 12 8 14 9 2 5\n"
  - name: many-cities-6
    files:
      uppg5.dat: |
        20
        15 0 0
        19 17 12
        11 0 0
        3 7 15
        6 17 9
        0 20 4
        10 0 11
        14 0 0
        0 11 13
        16 18 2
        5 0 0
        0 9 0
        6 0 3
        16 18 8
        13 1 14
        7 0 1
        0 4 0
        19 9 20
        16 13 4
        1 15 8
    stdout: "Resan: 1 15 13 6 20 8 14 18 19 16 7 10 2 12 9 11 5 17 4 3\n"
