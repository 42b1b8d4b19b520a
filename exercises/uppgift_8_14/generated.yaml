# Written by `grader generate`.
seed: '0'
groups:
  random:
  - name: random-1
    stdin: |
      9
      2
      5
      6
    stdout: "Det krävs 6 knapptryckningar\n"
  - name: random-2
    stdin: |
      11
      9
      2
      8
    stdout: "Det krävs 2 knapptryckningar\n"
  - name: random-3
    stdin: |
      13
      5
      2
      9
    stdout: "Det krävs 3 knapptryckningar\n"
  - name: random-4
    stdin: |
      15
      10
      1
      8
    stdout: "Det krävs 4 knapptryckningar\n"
  - name: random-5
    stdin: |
      17
      8
      9
      14
    stdout: "Det krävs 8 knapptryckningar\n"
  - name: random-6
    stdin: |
      20
      15
      2
      4
    stdout: "Det krävs 7 knapptryckningar\n"
  random-tall:
  - name: random-tall-1
    stdin: |
      100
      24
      49
      78
    stdout: "Det krävs 61 knapptryckningar\n"
  - name: random-tall-2
    stdin: |
      400
      284
      97
      391
    stdout: "Det krävs 267 knapptryckningar\n"
  - name: random-tall-3
    stdin: |
      999
      231
      478
      353
    stdout: "Det krävs 643 knapptryckningar\n"
  - name: random-tall-4
    stdin: |
      1000
      311
      629
      670
    stdout: "Det krävs 519 knapptryckningar\n"
