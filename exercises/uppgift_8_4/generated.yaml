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
      oooooxx
      ooooxoo
      ooooooo
      ..ooo..
      ..ooo..
    output_files:
      drag.txt: |
        4 8 4 7 4 6
        5 6 4 6 3 6
        3 6 3 5 3 4
  - name: few-4
    stdin: |
      ..ooo..
      ..ooo..
      oooxooo
      ooooooo
      xxoxooo
      ..oxo..
      ..ooo..
    output_files:
      drag.txt: |
        6 2 6 3 6 4
        7 5 6 5 5 5
        4 5 5 5 6 5
        6 4 6 5 6 6
  - name: few-5
    stdin: |
      ..xxo..
      ..oox..
      ooooooo
      oooxxoo
      oooooxo
      ..ooo..
      ..ooo..
    output_files:
      drag.txt: |
        2 4 2 5 2 6
        2 6 3 6 4 6
        4 6 5 6 6 6
        6 7 6 6 6 5
        5 5 6 5 7 5
  - name: few-6
    stdin: |
      ..ooo..
      ..ooo..
      oooxooo
      oxooxxo
      ooxxooo
      ..oox..
      ..ooo..
    output_files:
      drag.txt: |
        5 7 5 6 5 5
        5 5 6 5 7 5
        7 6 7 5 7 4
        7 4 6 4 5 4
        5 3 5 4 5 5
        4 5 5 5 6 5
  many:
  - name: many-1
    stdin: |
      ..ooo..
      ..oxo..
      ooooxxo
      ooooxoo
      oooooxx
      ..oxo..
      ..oxo..
    output_files:
      drag.txt: |
        4 7 4 6 4 5
        3 5 4 5 5 5
        5 5 5 6 5 7
        6 8 6 7 6 6
        8 5 7 5 6 5
        6 5 6 6 6 7
        6 7 5 7 4 7
  - name: many-2
    stdin: |
      ..xoo..
      ..xoo..
      oxooooo
      oxxxoxx
      oxooooo
      ..ooo..
      ..ooo..
    output_files:
      drag.txt: |
        2 4 3 4 4 4
        4 4 5 4 6 4
        5 8 5 7 5 6
        5 6 5 5 5 4
        5 4 5 3 5 2
        6 4 6 3 6 2
        6 2 5 2 4 2
        4 2 4 3 4 4
  - name: many-3
    stdin: |
      ..ooo..
      ..xxx..
      ooooxxo
      ooxooxo
      ooooxoo
      ..oxx..
      ..ooo..
    output_files:
      drag.txt: |
        4 6 3 6 2 6
        3 4 3 5 3 6
        2 6 3 6 4 6
        4 7 5 7 6 7
        6 7 6 6 6 5
        7 5 6 5 5 5
        5 4 5 5 5 6
        4 6 5 6 6 6
        6 6 7 6 8 6
  - name: many-4
    stdin: |
      ..oxo..
      ..oox..
      xoooooo
      oxoxxxo
      ooxxooo
      ..oxo..
      ..oxo..
    output_files:
      drag.txt: |
        6 5 6 4 6 3
        6 3 5 3 4 3
        4 2 4 3 4 4
        8 5 7 5 6 5
        6 5 5 5 4 5
        5 7 5 6 5 5
        5 5 4 5 3 5
        2 5 3 5 4 5
        4 4 4 5 4 6
        3 6 4 6 5 6
  - name: many-5
    stdin: |
      ..ooo..
      ..oxo..
      ooxooxo
      xxooxoo
      xxoooxo
      ..oxo..
      ..oxo..
    output_files:
      drag.txt: |
        5 2 5 3 5 4
        4 4 5 4 6 4
        8 5 7 5 6 5
        6 4 6 5 6 6
        6 2 6 3 6 4
        6 7 6 6 6 5
        6 4 6 5 6 6
        6 6 5 6 4 6
        4 7 4 6 4 5
        3 5 4 5 5 5
  - name: many-6
    stdin: |
      ..oox..
      ..ooo..
      oxooxox
      oxoxxoo
      xooooxo
      ..xox..
      ..oxo..
    output_files:
      drag.txt: |
        4 3 5 3 6 3
        5 6 4 6 3 6
        2 6 3 6 4 6
        6 2 6 3 6 4
        6 4 7 4 8 4
        8 4 8 5 8 6
        8 6 7 6 6 6
        6 7 6 6 6 5
        6 5 5 5 4 5
        4 5 4 6 4 7
        4 8 4 7 4 6
  - name: many-7
    stdin: |
      ..ooo..
      ..oxo..
      xooooxx
      oxooxoo
      oooxoxx
      ..xox..
      ..oxo..
    output_files:
      drag.txt: |
        4 8 4 7 4 6
        5 6 4 6 3 6
        3 6 3 5 3 4
        6 8 6 7 6 6
        6 6 7 6 8 6
        8 6 8 5 8 4
        8 4 7 4 6 4
        6 5 6 4 6 3
        6 3 5 3 4 3
        4 2 4 3 4 4
        3 4 4 4 5 4
