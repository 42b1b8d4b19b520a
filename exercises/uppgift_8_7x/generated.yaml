# Written by `grader generate`.
seed: '0'
groups:
  random:
  - name: random-1
    stdin: "oar98.dat\n"
    files:
      oar98.dat: |
        4 4
        oooo
        xoxx
        oooo
        xooo
    stdout: |
      Kartan har 1 ö
      2 2
      3 1
  - name: random-2
    stdin: "oar11.dat\n"
    files:
      oar11.dat: |
        4 5
        ooxxo
        oxooo
        xooxo
        xooox
    stdout: |
      Kartan har 1 ö
      1 2
      2 1
      2 4
      3 5
  - name: random-3
    stdin: "oar64.dat\n"
    files:
      oar64.dat: |
        5 5
        oooox
        ooxxx
        ooooo
        oxoxx
        oxoxo
    stdout: |
      Kartan har 1 ö
      3 3
      4 3
  - name: random-4
    stdin: "oar48.dat\n"
    files:
      oar48.dat: |
        6 6
        xxooxo
        xoxoox
        oxoxoo
        ooooxo
        oxooxo
        oxoooo
    stdout: |
      Kartan har 2 öar
      1 3
      2 5
      3 3
      3 5
  - name: random-5
    stdin: "oar27.dat\n"
    files:
      oar27.dat: |
        5 6
        oxoxxo
        oxooox
        oooooo
        ooooox
        oxooox
    stdout: |
      Kartan har 2 öar
      1 3
      1 6
      3 6
