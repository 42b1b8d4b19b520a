id: 8.3
title: {en: The bit-mask queens, sv: Damer med bitmasker}
module: uppgift_8_3
rules: [{require: search, flag: true}]
dialogue: true
checker: checker.py
limits: {time: 1}
small_sizes: [1, 2, 3, 4, 5]
groups:
  - name: book
    points: 0.5
    cases:
      - name: book
        stdin: "8\n6\n"
        stdout: |
          0 0 0
          1 2 0
          5 12 2
          21 56 9
          23 116 5
          31 248 6
          Antal lösningar: 92
          Antal anrop: 2057
  - name: small
    points: 1
    all_or_nothing: true
    cases:
      - name: fewer-than-k
        stdin: "3\n10\n"
        stdout: |
          0 0 0
          1 2 0
          5 12 2
          2 4 1
          4 8 2
          5 18 1
          Antal lösningar: 0
          Antal anrop: 6
      - name: totals-only
        stdin: "4\n0\n"
        stdout: |
          Antal lösningar: 2
          Antal anrop: 17
      - name: four
        stdin: "4\n17\n"
        stdout: |
          0 0 0
          1 2 0
          5 12 2
          9 20 4
          11 44 3
          2 4 1
          10 24 4
          11 50 2
          15 108 3
          4 8 2
          5 18 1
          13 52 4
          15 108 3
          8 16 4
          9 34 2
          13 76 3
          10 36 3
          Antal lösningar: 2
          Antal anrop: 17
      - name: one
        stdin: "1\n2\n"
        stdout: |
          0 0 0
          1 2 0
          Antal lösningar: 1
          Antal anrop: 2
  - name: middle
    points: 2
    hidden: true
    all_or_nothing: true
    generate: [5, 6, 7, 8, 9]
  - name: edges
    points: 1
    hidden: true
    all_or_nothing: true
    cases:
      - name: edges-1
        stdin: "1\n0\n"
        stdout: |
          Antal lösningar: 1
          Antal anrop: 2
      - name: edges-2
        stdin: "2\n200\n"
        stdout: |
          0 0 0
          1 2 0
          2 4 1
          Antal lösningar: 0
          Antal anrop: 3
      - name: edges-3
        stdin: "5\n53\n"
        stdout: {file: calls/edges-3.txt}
      - name: edges-4
        stdin: "7\n1\n"
        stdout: |
          0 0 0
          Antal lösningar: 40
          Antal anrop: 552
  - name: large
    points: 0.5
    requires: [book]
    limits: {time: 3}
    cases:
      - name: eleven
        stdin: "11\n1\n"
        stdout: |
          0 0 0
          Antal lösningar: 2680
          Antal anrop: 166926
  - name: largest
    points: 1
    hidden: true
    requires: [large]
    limits: {time: 3}
    cases:
      - name: largest
        stdin: "11\n200\n"
        stdout: {file: calls/largest.txt}
hints:
  - case: book
    answer: 1965
    text: &solved
      en: A call that finds a solution is a call too. Count and print before you test for one.
      sv: Ett anrop som hittar en lösning är också ett anrop. Räkna och skriv ut före det testet.
  - {case: one, answer: "anrop: 1", text: *solved}
  - case: fewer-than-k
    answer: 5 4 2
    text: &masked
      en: Pass ld on as it is, with no mask. Only the choice of p is limited to n bits.
      sv: Skicka ld vidare som den är, utan mask. Bara valet av p begränsas till n bitar.
  - {case: one, answer: 1 0 0, text: *masked}
  - case: book
    answer: 128 256 64
    text:
      en: Try the lowest bit first.
      sv: Pröva den lägsta biten först.
  - verdicts: [time_limit]
    text:
      en: Keep to integers and bit operations, and try each free bit once.
      sv: Håll dig till heltal och bitoperationer, och pröva varje ledig bit en gång.
review:
  file: uppgift_8_3.md
  rubric:
    - points: 1
      text:
        en: A bit is a column of the next row, and `row` holds the columns that are taken.
        sv: En bit är en kolumn på nästa rad, och `row` anger de upptagna kolumnerna.
    - points: 1
      text:
        en: "`ld` and `rd` are the attacked diagonals, which shift one column for each row."
        sv: "`ld` och `rd` är de hotade diagonalerna, som förskjuts en kolumn för varje rad."
    - points: 1
      text:
        en: How the free squares are found, and why bits of `ld` beyond the n low ones do no harm.
        sv: Hur de lediga rutorna hittas, och varför bitar i `ld` över de n lägsta inte stör.
    - points: 1
      text:
        en: Why a full `row` is a solution, and why nothing needs undoing when a call returns.
        sv: Varför en full `row` är en lösning, och varför inget behöver återställas efter ett anrop.
