# Written by `grader generate`.
seed: '0'
groups:
  few:
  - name: few-1
    stdin: |
      ..ooo..
      ..ooo..
      ooooooo
      ooooxxo
      ooooooo
      ..ooo..
      ..ooo..
    output_files:
      drag.txt: "5 6 5 7 5 8\n"
  - name: few-2
    stdin: |
      ..ooo..
      ..ooo..
      ooooooo
      oxooooo
      ooxxooo
      ..ooo..
      ..ooo..
    output_files:
      drag.txt: |
        6 5 6 4 6 3
        6 3 5 3 4 3
  - name: few-3
    stdin: |
      ..ooo..
      ..oxo..
      ooooxoo
      oooooxx
      ooooooo
      ..ooo..
      ..ooo..
    output_files:
      drag.txt: |
        5 8 5 7 5 6
        5 6 4 6 3 6
        3 6 3 5 3 4
  - name: few-4
    stdin: |
      ..ooo..
      ..ooo..
      ooooooo
      oooxooo
      oooxooo
      ..xoo..
      ..xxo..
    output_files:
      drag.txt: |
        5 5 6 5 7 5
        7 4 7 5 7 6
        8 4 8 5 8 6
        8 6 7 6 6 6
  - name: few-5
    stdin: |
      ..ooo..
      ..oox..
      ooxxxxo
      ooooxoo
      ooooooo
      ..ooo..
      ..ooo..
    output_files:
      drag.txt: |
        4 6 5 6 6 6
        4 4 4 5 4 6
        3 6 4 6 5 6
        6 6 5 6 4 6
        4 6 4 7 4 8
  - name: few-6
    stdin: |
      ..ooo..
      ..oox..
      oxxoxoo
      ooooxoo
      oooxooo
      ..oxo..
      ..ooo..
    output_files:
      drag.txt: |
        4 3 4 4 4 5
        7 5 6 5 5 5
        5 5 5 6 5 7
        3 6 4 6 5 6
        5 7 5 6 5 5
        4 5 5 5 6 5
  many:
  - name: many-1
    stdin: |
      ..ooo..
      ..oox..
      ooooxoo
      oooooxo
      oooooxx
      ..oxo..
      ..oxx..
    output_files:
      drag.txt: |
        3 6 4 6 5 6
        6 8 6 7 6 6
        5 6 6 6 7 6
        8 5 7 5 6 5
        8 6 7 6 6 6
        6 5 6 6 6 7
        6 7 5 7 4 7
  - name: many-2
    stdin: |
      ..oxo..
      ..oxx..
      ooxoxoo
      oooxxxo
      ooooooo
      ..oox..
      ..ooo..
    output_files:
      drag.txt: |
        2 5 3 5 4 5
        4 5 5 5 6 5
        4 6 5 6 6 6
        7 6 6 6 5 6
        5 7 5 6 5 5
        6 5 5 5 4 5
        4 4 4 5 4 6
        3 6 4 6 5 6
  - name: many-3
    stdin: |
      ..ooo..
      ..ooo..
      oxoxooo
      xxooxoo
      xooxxxo
      ..xoo..
      ..ooo..
    output_files:
      drag.txt: |
        6 2 5 2 4 2
        4 2 4 3 4 4
        4 4 4 5 4 6
        6 6 6 5 6 4
        4 6 5 6 6 6
        6 7 6 6 6 5
        7 4 6 4 5 4
        5 3 5 4 5 5
        5 5 6 5 7 5
  - name: many-4
    stdin: |
      ..ooo..
      ..xxx..
      oooooxx
      oxoooox
      ooxoxoo
      ..oxx..
      ..ooo..
    output_files:
      drag.txt: |
        4 8 4 7 4 6
        3 6 4 6 5 6
        3 4 3 5 3 6
        6 6 5 6 4 6
        3 6 4 6 5 6
        7 6 7 5 7 4
        7 4 6 4 5 4
        5 3 5 4 5 5
        5 5 5 6 5 7
        5 8 5 7 5 6
  - name: many-5
    stdin: |
      ..ooo..
      ..oxo..
      oooooxo
      oxoxoxo
      oxoooox
      ..xox..
      ..oxx..
    output_files:
      drag.txt: |
        4 7 5 7 6 7
        6 3 5 3 4 3
        6 8 6 7 6 6
        7 6 6 6 5 6
        5 6 5 5 5 4
        8 6 8 5 8 4
        8 4 7 4 6 4
        6 4 5 4 4 4
        4 3 4 4 4 5
        3 5 4 5 5 5
  - name: many-6
    stdin: |
      ..oox..
      ..xxo..
      ooooooo
      oooxxxx
      oooxoxo
      ..ooo..
      ..xxx..
    output_files:
      drag.txt: |
        3 4 3 5 3 6
        2 6 3 6 4 6
        4 6 5 6 6 6
        5 5 6 5 7 5
        5 8 5 7 5 6
        5 6 6 6 7 6
        8 6 7 6 6 6
        6 7 6 6 6 5
        8 4 8 5 8 6
        6 5 7 5 8 5
        8 6 8 5 8 4
  - name: many-7
    stdin: |
      ..oxo..
      ..xox..
      oooooxx
      xxxooxo
      ooooxoo
      ..xox..
      ..ooo..
    output_files:
      drag.txt: |
        4 8 4 7 4 6
        4 6 3 6 2 6
        2 6 2 5 2 4
        2 4 3 4 4 4
        4 4 5 4 6 4
        5 2 5 3 5 4
        7 6 6 6 5 6
        5 7 5 6 5 5
        5 5 5 4 5 3
        7 4 6 4 5 4
        5 3 5 4 5 5
