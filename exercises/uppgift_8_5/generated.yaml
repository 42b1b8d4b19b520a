# Written by `grader generate`.
seed: '0'
groups:
  few:
  - name: few-1
    stdin: |
      ..ooo..
      ..ooo..
      oxooooo
      oxooooo
      ooooooo
      ..ooo..
      ..ooo..
    stdout: "6 3\n"
  - name: few-2
    stdin: |
      ..ooo..
      ..ooo..
      ooooxoo
      oooooxo
      oooooxo
      ..ooo..
      ..ooo..
    stdout: |
      4 5
      4 8
  - name: few-3
    stdin: |
      ..ooo..
      ..ooo..
      ooooooo
      xxxoooo
      oxxoooo
      ..ooo..
      ..ooo..
    stdout: |
      6 2
      6 5
  - name: few-4
    stdin: |
      ..ooo..
      ..ooo..
      xxoooxo
      ooxxxoo
      oooxooo
      ..ooo..
      ..ooo..
    stdout: |
      3 5
      6 5
      6 8
  many:
  - name: many-1
    stdin: |
      ..oxo..
      ..oxx..
      ooxxoox
      ooooooo
      oooxxox
      ..ooo..
      ..ooo..
    stdout: |
      4 6
      7 6
  - name: many-2
    stdin: |
      ..ooo..
      ..oxo..
      oxooooo
      xooxooo
      xxooooo
      ..xxx..
      ..xoo..
    stdout: |
      2 5
      5 5
  - name: many-3
    stdin: |
      ..oxo..
      ..oxo..
      oooxooo
      ooooxox
      ooxoxoo
      ..xxx..
      ..xoo..
    stdout: "6 8\n"
  - name: many-4
    stdin: |
      ..oxo..
      ..oxo..
      oooxoxo
      oooxoox
      xxoxooo
      ..xxo..
      ..oox..
    stdout: |
      4 4
      4 7
  - name: many-5
    stdin: |
      ..oxx..
      ..xoo..
      oxxxooo
      xxoooxo
      oxoxooo
      ..xoo..
      ..ooo..
    stdout: "6 7\n"
