# Written by `grader generate`.
seed: '0'
groups:
  medium:
  - name: medium-1
    stdin: |
      3
      2
      1
    stdout: "Det finns 0 lösningar\n"
  - name: medium-2
    stdin: |
      4
      3
      1
    stdout: "Det finns 1 lösning\n"
  - name: medium-3
    stdin: |
      5
      2
      5
    stdout: "Det finns 0 lösningar\n"
  largest:
  - name: largest-1
    stdin: |
      6
      3
      3
    stdout: "Det finns 0 lösningar\n"
  - name: largest-2
    stdin: |
      7
      3
      1
    stdout: "Det finns 816 lösningar\n"
  - name: largest-3
    stdin: |
      7
      1
      2
    stdout: "Det finns 704 lösningar\n"
