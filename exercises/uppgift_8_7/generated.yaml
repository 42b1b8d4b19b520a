# Written by `grader generate`.
seed: '0'
groups:
  random:
  - name: random-1
    stdin: "oar12.dat\n"
    files:
      oar12.dat: |
        3 6
        xoxxox
        xxxoxo
        oxoxxx
    stdout: "Kartan har 3 öar\n"
  - name: random-2
    stdin: "oar18.dat\n"
    files:
      oar18.dat: |
        6 9
        xoxxxoxxx
        ooooxxxox
        xoxxoxoxo
        xoxxxoxxx
        xxxxoxoxx
        ooxoxxoxx
    stdout: "Kartan har 5 öar\n"
  - name: random-3
    stdin: "oar20.dat\n"
    files:
      oar20.dat: |
        11 12
        oxoxxxoxxoxo
        xxxxxoxxxxxx
        xxooooxxxooo
        ooxxxxxoxoxo
        xoooxoxxxxxx
        xxoxxxxoxxxo
        ooxxxxoxoxxx
        xxxoxooxoxoo
        xooxxxxxxoxx
        xoxoxxoooxxo
        xxxxoooooxxo
    stdout: "Kartan har 4 öar\n"
  - name: random-4
    stdin: "oar3.dat\n"
    files:
      oar3.dat: |
        13 15
        xxoxooxxxxxxoxo
        oxxoxoooxoxoxxo
        oxxooxoxxxxoxxx
        xxxoxoxxxooxxxx
        oxoxxxoxxooxxxx
        oxooooxxxooxxxx
        oxxoxxxxxxoxooo
        oxxxxxxoxxxxxoo
        xxxxxxoxoxxxxxo
        ooxxoxxooooxoxo
        xxoxoxoooxxoxxx
        xxxooooxoxooxox
        ooooooxxooxxxxo
    stdout: "Kartan har 9 öar\n"
  - name: random-5
    stdin: "oar14.dat\n"
    files:
      oar14.dat: |
        14 17
        xoxxxooooooxxoxxo
        ooooxoxxxoxxxxxox
        xxooxxoxxoxxoooxo
        xoxoxooxxoxxoooox
        xoxoxxooxoxxxoxoo
        ooxoxxoxooxxxxxxx
        ooxxoooooxxoooxxx
        xxxoxoxoxxxooxoxo
        xxxxxxxooxxooxoxx
        oxoxoxoxooxxoxoxx
        oxxoooooxxooxxooo
        oxoxxxxoxxxooxxoo
        xxoxoxoooooxxxoxx
        ooxxoxoooooxxxoox
    stdout: "Kartan har 15 öar\n"
  - name: random-6
    stdin: "oar76.dat\n"
    files:
      oar76.dat: |
        10 19
        xxoxoooxxoxoxxooxox
        xoxxoooxoxxoxxxooox
        xxxoxooooxooooxxoxx
        oxxxoxoooxooxooooxo
        xoxxoxxxooxxxxxoxoo
        ooxoxoxoxooxoxoxoxo
        xoxooxxoxxxxoooxxxx
        xoxxxoxxxoxxxxooxxo
        xoxoxoxxxoxoxoxoxxx
        ooxoxoooxxoxoxxxxoo
    stdout: "Kartan har 14 öar\n"
  - name: random-7
    stdin: "oar51.dat\n"
    files:
      oar51.dat: |
        16 19
        xxxoxxxoxxoxxooxxoo
        ooxoxxxooxooxoxxxox
        xoxoxoxooxxooxoxoxx
        oxoooxoxxoxoxxxooxx
        ooxxxoxxxxxxxxoxooo
        xoooxooxxooooxoxoxo
        oxooxxoxxoxoxxxooxo
        xxoooxoxxxooxxoxxox
        oxoxxxxoooxxoooooox
        oxoxoxxxxoxxoxoxxxo
        xoooxoxoxoxooxoxoxx
        oxxoxxxoxxooxxooooo
        xxxoooxoooxoooxoxxx
        xxooxxoxoxoxxxxxoxo
        xoxooooxxoxoxoooxox
        ooooxxxxoxxxoxoxxxx
    stdout: "Kartan har 32 öar\n"
  - name: random-8
    stdin: "oar72.dat\n"
    files:
      oar72.dat: |
        19 12
        xoxxxxoooxxo
        xxxxxoxoxoxx
        oxooxxxxxxox
        oxoxoxoxooxo
        xxoxoooxxoxx
        xxooxxxxxxox
        oxxoxxxxooox
        xoxxoooxooox
        xxxoxxxxxxxx
        oxoxxxooxooo
        oxxoooxxxxxo
        xoxxxxxoxooo
        oxxxoxxoxxox
        xxxoxxxoxoxx
        oxxxxxxxxoxx
        xxoxoxxxoxox
        ooooxxoooxox
        oxxxoxoxooox
        xxoooooxxxoo
    stdout: "Kartan har 8 öar\n"
