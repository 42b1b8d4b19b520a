id: 8.7
title: {en: Islands, sv: Öar}
module: uppgift_8_7
rules: [{require: search, flag: true}]
dialogue: true
loose_file_names: true
sentences: ["Kartan har {} öar", "Kartan har {} ö"]
limits: {time: 1}
small_sizes: [2, 3, 4, 5]

groups:
  - name: book
    points: 1
    cases:
      - name: book
        stdin: "oar1.dat\n"
        files: {oar1.dat: {file: oar1.dat}}
        stdout: Kartan har 10 öar

  - name: small
    points: 2
    cases:
      - name: corners
        stdin: "oar2.dat\n"
        files: {oar2.dat: "2 3\nxox\noxo\n"}
        stdout: Kartan har 3 öar
      - name: one-row
        stdin: "oar3.dat\n"
        files: {oar3.dat: "1 4\nxoxx\n"}
        stdout: Kartan har 2 öar
      - name: one-column
        stdin: "oar4.dat\n"
        files: {oar4.dat: "4 1\nx\no\nx\nx\n"}
        stdout: Kartan har 2 öar
      - name: bay
        stdin: "oar5.dat\n"
        files: {oar5.dat: "2 3\nxox\nxxx\n"}
        stdout: Kartan har 1 ö
      - name: hook
        stdin: "oar6.dat\n"
        files: {oar6.dat: "2 2\nox\nxx\n"}
        stdout: Kartan har 1 ö
      - name: water
        stdin: "oar7.dat\n"
        files: {oar7.dat: "2 2\noo\noo\n"}
        stdout: Kartan har 0 öar

  - name: edges
    points: 3
    hidden: true
    cases:
      - name: edge-1  # speck
        stdin: "karta.dat\n"
        files: {karta.dat: "1 1\nx\n"}
        stdout: Kartan har 1 ö
      - name: edge-2  # puddle
        stdin: "hav.dat\n"
        files: {hav.dat: "1 1\no\n"}
        stdout: Kartan har 0 öar
      - name: edge-3  # long row
        stdin: "rad.dat\n"
        files: {rad.dat: "1 19\nxxoxoooxxxoxoxxooxx\n"}
        stdout: Kartan har 6 öar
      - name: edge-4  # long column
        stdin: "kolumn.dat\n"
        files: {kolumn.dat: "19 1\nx\no\nx\nx\nx\no\no\nx\no\nx\no\nx\nx\no\no\nx\no\no\nx\n"}
        stdout: Kartan har 7 öar
      - name: edge-5  # all land
        stdin: "land.dat\n"
        files:
          land.dat: |
            19 19
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
            xxxxxxxxxxxxxxxxxxx
        stdout: Kartan har 1 ö
      - name: edge-6  # chessboard
        stdin: "schack.dat\n"
        files:
          schack.dat: |
            19 19
            xoxoxoxoxoxoxoxoxox
            oxoxoxoxoxoxoxoxoxo
            xoxoxoxoxoxoxoxoxox
            oxoxoxoxoxoxoxoxoxo
            xoxoxoxoxoxoxoxoxox
            oxoxoxoxoxoxoxoxoxo
            xoxoxoxoxoxoxoxoxox
            oxoxoxoxoxoxoxoxoxo
            xoxoxoxoxoxoxoxoxox
            oxoxoxoxoxoxoxoxoxo
            xoxoxoxoxoxoxoxoxox
            oxoxoxoxoxoxoxoxoxo
            xoxoxoxoxoxoxoxoxox
            oxoxoxoxoxoxoxoxoxo
            xoxoxoxoxoxoxoxoxox
            oxoxoxoxoxoxoxoxoxo
            xoxoxoxoxoxoxoxoxox
            oxoxoxoxoxoxoxoxoxo
            xoxoxoxoxoxoxoxoxox
        stdout: Kartan har 181 öar
      - name: edge-7  # rings
        stdin: "ringar.dat\n"
        files:
          ringar.dat: |
            19 19
            xxxxxxxxxxxxxxxxxxx
            xooooooooooooooooox
            xoxxxxxxxxxxxxxxxox
            xoxoooooooooooooxox
            xoxoxxxxxxxxxxxoxox
            xoxoxoooooooooxoxox
            xoxoxoxxxxxxxoxoxox
            xoxoxoxoooooxoxoxox
            xoxoxoxoxxxoxoxoxox
            xoxoxoxoxoxoxoxoxox
            xoxoxoxoxxxoxoxoxox
            xoxoxoxoooooxoxoxox
            xoxoxoxxxxxxxoxoxox
            xoxoxoooooooooxoxox
            xoxoxxxxxxxxxxxoxox
            xoxoooooooooooooxox
            xoxxxxxxxxxxxxxxxox
            xooooooooooooooooox
            xxxxxxxxxxxxxxxxxxx
        stdout: Kartan har 5 öar
      - name: edge-8  # broken spiral
        stdin: "spiral.dat\n"
        files:
          spiral.dat: |
            19 19
            xxxxxxxxxxxxxxxxxxx
            oooooooooooooooooox
            xxxxxxxxxxxxxxxxxox
            xoooooooooooooooxox
            xoxxxxxxxxxxxxxoxox
            xoxoooooooooooxoxox
            xoxoxxxxxxxxxoxoxox
            xoxoxoooooooxoxoxox
            xoxoxoxxxxxoxoxoxox
            xoxoxoxoooxoxoxoxox
            xoxoxoxoxxxoxoxoxox
            xoxoxoxoooooxoxoxox
            xoxoxoxxxxxxxoxoxox
            xoxoxoooooooooxoxox
            xoxoxxxxxxxxxxxoxox
            xoxoooooooooooooxox
            xoxxxxxxxxxxxxxxxox
            xooooooooooooooooox
            xxxxxxxxxoxxxxxxxxx
        stdout: Kartan har 2 öar

  - name: random
    points: 4
    hidden: true
    generate: [6, 9, 12, 15, 17, 19, 19, 19]

hints:
  - case: corners
    answer: 1
    text:
      en: Squares that touch only at a corner are separate islands. Go in four directions, not eight.
      sv: Rutor som bara möts i ett hörn är olika öar. Gå i fyra riktningar, inte åtta.
  - case: one-row
    answer: 1
    text: &borders
      en: >-
        Check the borders. The first and the last row and column can hold land, and they are not
        neighbours, though index -1 is the last item in Python.
      sv: >-
        Kontrollera kanterna. Första och sista raden och kolumnen kan ha land, och de är inte
        grannar, fast index -1 är det sista elementet i Python.
  - {case: corners, answer: 2, text: *borders}
  - {case: one-column, answer: 1, text: *borders}
  - case: bay
    answer: 2
    text:
      en: An island can bend back upwards. Follow it in all four directions.
      sv: En ö kan svänga uppåt igen. Följ den i alla fyra riktningarna.
  - case: hook
    answer: 2
    text:
      en: An island can reach to the left of its first square. Follow it in all four directions.
      sv: En ö kan sträcka sig till vänster om sin första ruta. Följ den i alla fyra riktningarna.
  - verdicts: [time_limit, memory_limit]
    text:
      en: Mark a square as visited before you go on to its neighbours, and leave the mark there.
      sv: Markera en ruta som besökt innan du går vidare till grannarna, och låt märket stå kvar.
