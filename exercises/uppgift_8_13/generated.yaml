# Written by `grader generate`.
seed: '0'
groups:
  near:
  - name: near-1
    stdin: |
      -10
      -8
    stdout: "Det krävs minst 3 små promenader\n"
  - name: near-2
    stdin: |
      -15
      -8
    stdout: "Det krävs minst 4 små promenader\n"
  - name: near-3
    stdin: |
      2
      -8
    stdout: "Det krävs minst 5 små promenader\n"
  - name: near-4
    stdin: |
      0
      -4
    stdout: "Det krävs minst 6 små promenader\n"
  - name: near-5
    stdin: |
      12
      15
    stdout: "Det krävs minst 7 små promenader\n"
  middle:
  - name: middle-1
    stdin: |
      -15
      13
    stdout: "Det krävs minst 11 små promenader\n"
  - name: middle-2
    stdin: |
      12
      -25
    stdout: "Det krävs minst 12 små promenader\n"
  - name: middle-3
    stdin: |
      1
      11
    stdout: "Det krävs minst 13 små promenader\n"
  - name: middle-4
    stdin: |
      -25
      -6
    stdout: "Det krävs minst 14 små promenader\n"
  far:
  - name: far-1
    stdin: |
      -18
      34
    stdout: "Det krävs minst 23 små promenader\n"
  - name: far-2
    stdin: |
      -48
      -38
    stdout: "Det krävs minst 27 små promenader\n"
  - name: far-3
    stdin: |
      32
      44
    stdout: "Det krävs minst 31 små promenader\n"
