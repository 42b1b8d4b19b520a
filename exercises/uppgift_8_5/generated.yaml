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
      oooooxo
      ooooxoo
      ooooxoo
      ..ooo..
      ..ooo..
    stdout: |
      4 5
      4 8
  - name: few-3
    stdin: |
      ..ooo..
      ..ooo..
      oxoxxoo
      oxxoooo
      ooooooo
      ..ooo..
      ..ooo..
    stdout: |
      3 5
      6 2
      6 5
  - name: few-4
    stdin: |
      ..oox..
      ..oox..
      ooooxxo
      oooxxoo
      ooooxoo
      ..ooo..
      ..ooo..
    stdout: |
      3 5
      6 5
      6 8
  many:
  - name: many-1
    stdin: |
      ..oox..
      ..xxo..
      oxxoxoo
      ooooxox
      oooooxo
      ..ooo..
      ..ooo..
    stdout: |
      4 6
      7 6
  - name: many-2
    stdin: |
      ..ooo..
      ..oxo..
      ooooooo
      xxxxoxo
      ooxooxo
      ..oxo..
      ..oox..
    stdout: |
      2 5
      5 5
      5 8
  - name: many-3
    stdin: |
      ..xoo..
      ..xox..
      xxoooox
      oxoxoxx
      oxooooo
      ..ooo..
      ..ooo..
    stdout: "6 8\n"
  - name: many-4
    stdin: |
      ..oxo..
      ..oxo..
      oooxoxx
      ooxxoox
      oooooxo
      ..xox..
      ..oxo..
    stdout: |
      2 5
      5 5
  - name: many-5
    stdin: |
      ..oxo..
      ..xxx..
      oxoxooo
      ooooxxx
      oooooxx
      ..oxo..
      ..ooo..
    stdout: |
      5 4
      5 7
