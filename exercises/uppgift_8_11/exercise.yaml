id: 8.11
title: {en: The journey, sv: Resan}
module: uppgift_8_11
rules: [{require: search, flag: true}]
dialogue: true
loose_file_names: true
checker: checker.py
limits: {time: 1}
small_sizes: [2, 3, 4, 5, 6]

groups:
  - name: book
    points: 1
    cases:
      - name: book
        files: {uppg5.dat: {file: uppg5.dat}}
        stdout: "Resan: 1 3 4 6 5 7 2"

  - name: small
    points: 1
    all_or_nothing: true
    cases:
      - name: dead-end
        files: {uppg5.dat: "3\n2 3 0\n0 0 0\n2 0 0\n"}
        stdout: "Resan: 1 3 2"
      - name: dead-end-last
        files: {uppg5.dat: "3\n2 3 0\n3 0 0\n0 0 0\n"}
        stdout: "Resan: 1 2 3"
      - name: one-city
        files: {uppg5.dat: "1\n0 0 0\n"}
        stdout: "Resan: 1"
      - name: two-cities
        files: {uppg5.dat: "2\n2 0 0\n0 0 0\n"}
        stdout: "Resan: 1 2"
      - name: zeros-first
        files: {uppg5.dat: "2\n0 0 2\n0 1 0\n"}
        stdout: "Resan: 1 2"
      - name: two-routes
        files: {uppg5.dat: "3\n2 3 0\n1 3 0\n2 1 0\n"}
        stdout: "Resan: 1 2 3"
      - name: one-way
        files: {uppg5.dat: "3\n3 0 0\n1 0 0\n0 2 0\n"}
        stdout: "Resan: 1 3 2"
      - name: third-road
        files: {uppg5.dat: "4\n2 3 4\n0 0 0\n2 0 0\n3 0 0\n"}
        stdout: "Resan: 1 4 3 2"

  - name: large
    points: 0.5
    cases:
      - name: twenty
        files:
          uppg5.dat: |
            20
            18 6 8
            14 11 1
            20 18 5
            20 12 10
            9 18 10
            1 4 7
            13 14 19
            2 9 17
            12 14 19
            16 5 6
            9 14 20
            8 9 15
            16 1 14
            10 16 2
            14 11 12
            1 15 12
            5 4 3
            5 2 1
            8 7 14
            12 9 19
        stdout: "Resan: 1 18 5 10 6 4 20 19 7 13 16 15 14 2 11 9 12 8 17 3"

  - name: few-cities
    points: 2.5
    hidden: true
    all_or_nothing: true
    generate: [4, 5, 6, 7, 8]

  - name: many-cities
    points: 5
    hidden: true
    requires: [large]
    cases:
      - name: tangle-1  # short cuts
        files:
          uppg5.dat: |
            20
            19 4 3
            20 7 11
            13 19 4
            15 13 19
            7 11 2
            2 5 14
            16 10 20
            0 0 9
            0 0 0
            9 8 16
            10 20 7
            5 14 6
            17 18 15
            11 2 5
            12 17 18
            0 9 8
            14 6 12
            6 12 17
            18 15 13
            8 16 10
        stdout: "Resan: 1 3 4 19 13 15 18 17 12 6 14 5 2 11 7 20 10 16 8 9"
      - name: tangle-2  # three roads each
        files:
          uppg5.dat: |
            20
            2 14 9
            3 11 14
            9 8 2
            17 6 18
            18 16 10
            2 8 13
            9 4 8
            15 13 5
            2 20 19
            8 17 1
            9 15 20
            7 17 15
            20 9 16
            13 10 4
            13 9 3
            19 18 11
            2 13 7
            16 4 17
            13 11 6
            4 3 12
        stdout: "Resan: 1 2 14 13 20 12 7 4 18 16 11 15 3 9 19 6 8 5 10 17"
    generate: [11, 14, 17, 19, 20, 20]

hints:
  - case: zeros-first
    verdicts: [wrong_answer, runtime_error]
    text:
      en: A 0 can stand in any of the three places. Skip it, and look at the roads after it too.
      sv: En nolla kan stå på vilken plats som helst. Hoppa över den, och se även på vägarna efter den.
  - case: dead-end
    verdicts: [wrong_answer]
    text: &going-back
      en: When you go back from a dead end, take its city off the route and mark it as not visited.
      sv: När du backar ur en återvändsgränd, ta bort staden ur resan och markera den som obesökt.
  - {case: dead-end-last, verdicts: [wrong_answer], text: *going-back}
  - case: one-city
    text:
      en: With one city the journey is complete at once, and no road is needed.
      sv: Med en enda stad är resan klar direkt, och ingen väg behövs.
  - verdicts: [time_limit, memory_limit]
    text:
      en: >-
        Do not try every order of the cities. Build the route one road at a time, and never enter a
        city that is on it already.
      sv: >-
        Pröva inte alla ordningar av städerna. Bygg resan en väg i taget, och åk aldrig till en stad
        som redan ingår i den.
