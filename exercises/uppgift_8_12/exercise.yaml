id: 8.12
title: {en: Tours in a graph, sv: Turer i en graf}
module: uppgift_8_12
rules: [{require: search, flag: true}]
dialogue: true
loose_file_names: true
sentences: ["Det finns {} turer", "Det finns {} tur"]
limits: {time: 2}
small_sizes: [2, 3, 4, 5, 6]

groups:
  - name: book
    points: 1
    cases:
      - name: eight-nodes
        files: {UPPG6.DAT: {file: eight-nodes.dat}}
        stdout: Det finns 4 turer

  - name: small
    points: 1
    all_or_nothing: true
    cases:
      - name: both-ways
        files: {UPPG6.DAT: "3\n2\n1 2\n3 2\n"}
        stdout: Det finns 1 tur
      - name: no-edges
        files: {UPPG6.DAT: "2\n0\n"}
        stdout: Det finns 0 turer
      - name: wrong-end
        files: {UPPG6.DAT: "3\n2\n1 3\n2 3\n"}
        stdout: Det finns 0 turer
      - name: triangle
        files: {UPPG6.DAT: "3\n3\n1 2\n1 3\n2 3\n"}
        stdout: Det finns 1 tur
      - name: complete-4
        files: {UPPG6.DAT: "4\n6\n1 2\n1 3\n1 4\n2 3\n2 4\n3 4\n"}
        stdout: Det finns 2 turer

  - name: large
    points: 1
    all_or_nothing: true
    limits: {time: 3}
    cases:
      - name: nineteen-nodes
        files: {UPPG6.DAT: {file: nineteen-nodes.dat}}
        stdout: Det finns 64 turer
      - name: complete-9
        files: {UPPG6.DAT: {file: complete-9.dat}}
        stdout: Det finns 5040 turer

  - name: random
    points: 3
    hidden: true
    requires: [book]
    generate: [6, 7, 7, 8, 9, 10]

  - name: random-large
    points: 3
    hidden: true
    requires: [large]
    generate: [12, 15, 18, 19, 19]

  - name: extremes
    points: 1
    hidden: true
    all_or_nothing: true
    requires: [large]
    cases:
      - name: one-edge
        files: {UPPG6.DAT: "2\n1\n2 1\n"}
        stdout: Det finns 1 tur
      - name: lone-node
        files: {UPPG6.DAT: "4\n3\n1 2\n2 4\n4 1\n"}
        stdout: Det finns 0 turer
      - name: most-edges
        files: {UPPG6.DAT: {file: most-edges.dat}}
        stdout: Det finns 0 turer

hints:
  - case: both-ways
    answer: 0
    text:
      en: The edge “3 2” also leads from 2 to 3. Do you store each edge in both directions?
      sv: Bågen ”3 2” leder också från 2 till 3. Lagrar du varje båge åt båda hållen?
  - case: wrong-end
    answer: 1
    text:
      en: "Neither path is a tour: 1 3 leaves out a node, and 1 3 2 does not end in node n."
      sv: "Ingen av vägarna är en tur: 1 3 hoppar över en nod, och 1 3 2 slutar inte i nod n."
  - case: complete-4
    answer: 1
    text:
      en: The tours are 1 2 3 4 and 1 3 2 4. Do you unmark a node when you back out of it?
      sv: Turerna är 1 2 3 4 och 1 3 2 4. Tar du bort markeringen när du backar ur en nod?
  - case: nineteen-nodes
    verdicts: [wrong_answer, runtime_error]
    text:
      en: If the small graphs pass, check that there is room for node 19 and that you read both digits.
      sv: Om de små graferna går bra, kontrollera att nod 19 får plats och att du läser båda siffrorna.
  - verdicts: [time_limit, memory_limit]
    text:
      en: >-
        Do not try every order of the nodes. Extend the path only along an edge, and only to a
        node that is not on it yet.
      sv: >-
        Pröva inte alla ordningar av noderna. Förläng vägen bara längs en båge, och bara till en
        nod som inte redan ingår.
