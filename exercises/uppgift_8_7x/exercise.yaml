id: 8.7x
title: {en: Joining the islands, sv: Bind ihop öarna}
module: uppgift_8_7x
rules: [{require: search, flag: true}]
bonus: true
dialogue: true
loose_file_names: true
checker: checker.py
limits: {time: 5}
small_sizes: [3, 4, 5]

groups:
  - name: small
    points: 0.5
    all_or_nothing: true
    limits: {time: 2}
    cases:
      - name: crossing
        stdin: "oar2.dat\n"
        files: {oar2.dat: "2 3\nxox\noxo\n"}
        stdout: "Kartan har 1 ö\n1 2\n"
      - name: too-far
        stdin: "oar3.dat\n"
        files: {oar3.dat: "3 5\nxoooo\nooooo\noooox\n"}
        stdout: "Kartan har 2 öar\n"
      - name: long-bridge
        stdin: "oar4.dat\n"
        files: {oar4.dat: "1 6\nxoooox\n"}
        stdout: "Kartan har 1 ö\n1 2\n1 3\n1 4\n1 5\n"
      - name: little-water
        stdin: "oar5.dat\n"
        files: {oar5.dat: "3 1\nx\no\nx\n"}
        stdout: "Kartan har 1 ö\n2 1\n"
      - name: only-water
        stdin: "oar6.dat\n"
        files: {oar6.dat: "2 3\nooo\nooo\n"}
        stdout: "Kartan har 0 öar\n"

  - name: book
    points: 0.5
    requires: [small]
    cases:
      - name: book
        stdin: "oar1.dat\n"
        files: {oar1.dat: {file: oar1.dat}}
        stdout: "Kartan har 4 öar\n3 4\n5 4\n6 5\n"

  - name: edges
    points: 1
    hidden: true
    all_or_nothing: true
    requires: [book]
    cases:
      - name: edge-1  # speck
        stdin: "karta.dat\n"
        files: {karta.dat: "1 1\nx\n"}
        stdout: "Kartan har 1 ö\n"
      - name: edge-2  # puddle
        stdin: "hav.dat\n"
        files: {hav.dat: "1 1\no\n"}
        stdout: "Kartan har 0 öar\n"
      - name: edge-3  # column
        stdin: "kolumn.dat\n"
        files: {kolumn.dat: "6 1\nx\no\no\nx\no\nx\n"}
        stdout: "Kartan har 1 ö\n2 1\n3 1\n5 1\n"
      - name: edge-4  # chessboard
        stdin: "schack.dat\n"
        files: {schack.dat: "6 6\nxoxoxo\noxoxox\nxoxoxo\noxoxox\nxoxoxo\noxoxox\n"}
        stdout: "Kartan har 6 öar\n2 3\n2 5\n4 5\n5 2\n"
      - name: edge-5  # corners
        stdin: "horn.dat\n"
        files: {horn.dat: "6 6\nooooox\noooooo\noooooo\noooooo\noooooo\nxoooox\n"}
        stdout: "Kartan har 2 öar\n2 6\n3 6\n4 6\n5 6\n"

  - name: random
    points: 1
    hidden: true
    all_or_nothing: true
    requires: [book]
    generate: [4, 5, 5, 6, 6]

hints:
  - case: long-bridge
    verdicts: [wrong_answer]
    text:
      en: This bridge takes all four squares, and the first three alone join nothing.
      sv: Den här bron kräver alla fyra rutorna, och de tre första binder inte ihop något själva.
  - case: only-water
    verdicts: [wrong_answer]
    text:
      en: At most four squares are filled. Fewer, or none, may be better.
      sv: Högst fyra rutor fylls. Färre, eller inga, kan vara bättre.
  - verdicts: [time_limit, memory_limit]
    text:
      en: >-
        Four squares can be filled in 24 orders, all with the same result. Try each set once: pick
        the next square only among those that come after the last.
      sv: >-
        Fyra rutor kan fyllas i 24 olika ordningar, alla med samma resultat. Pröva varje mängd en
        gång: välj nästa ruta bara bland dem som kommer efter den senaste.
