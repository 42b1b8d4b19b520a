id: 8.14
title: {en: The lift, sv: Hissen}
module: uppgift_8_14
rules: [{require: search, flag: true}]
dialogue: true
sentences: ["Det krävs {} knapptryckningar", "Det krävs {} knapptryckning", "Omöjligt"]
limits: {time: 3}
small_sizes: [2, 3, 4, 5, 6, 8]

groups:
  - name: book
    points: 1
    cases:
      - {name: book, stdin: "25\n5\n7\n23\n", stdout: Det krävs 14 knapptryckningar}

  - name: small
    points: 1
    all_or_nothing: true
    cases:
      - {name: too-low, stdin: "3\n3\n1\n3\n", stdout: Omöjligt}
      - {name: top-floor, stdin: "3\n2\n1\n3\n", stdout: Det krävs 1 knapptryckning}
      - {name: already-there, stdin: "3\n1\n1\n1\n", stdout: Det krävs 0 knapptryckningar}
      - {name: up-and-down, stdin: "5\n3\n2\n3\n", stdout: Det krävs 4 knapptryckningar}
      - {name: odd-floors, stdin: "5\n2\n2\n4\n", stdout: Omöjligt}
      - {name: two-ways, stdin: "8\n2\n1\n5\n", stdout: Det krävs 2 knapptryckningar}

  - name: tall
    points: 1
    all_or_nothing: true
    cases:
      - {name: many-ways, stdin: "200\n3\n2\n200\n", stdout: Det krävs 68 knapptryckningar}
      - {name: every-floor, stdin: "1000\n1\n1\n1000\n", stdout: Det krävs 999 knapptryckningar}

  - name: random
    points: 3
    hidden: true
    requires: [book]
    generate: [9, 11, 13, 15, 17, 20]

  - name: random-tall
    points: 2
    hidden: true
    requires: [tall]
    generate: [100, 400, 999, 1000]

  - name: extremes
    points: 2
    hidden: true
    all_or_nothing: true
    requires: [small, tall]
    cases:
      - {name: one-floor, stdin: "1\n1000\n1000\n1\n", stdout: Det krävs 0 knapptryckningar}
      - {name: long-buttons, stdin: "1000\n999\n1000\n1000\n", stdout: Det krävs 1 knapptryckning}
      - {name: down-from-top, stdin: "1000\n999\n1\n2\n", stdout: Det krävs 999 knapptryckningar}
      - {name: one-floor-short, stdin: "1000\n501\n500\n501\n", stdout: Omöjligt}
      - {name: even-floor, stdin: "1000\n2\n4\n1000\n", stdout: Omöjligt}

hints:
  - case: book
    answer: 7
    text:
      en: 7 presses are enough from floor 0, but the lift starts on floor 1, the lowest there is.
      sv: 7 tryckningar räcker från våning 0, men hissen startar på våning 1, som är den lägsta.
  - case: too-low
    answer: 1
    text:
      en: 1 press is enough from floor 0, but the lift starts on floor 1, the lowest there is.
      sv: 1 tryckning räcker från våning 0, men hissen startar på våning 1, som är den lägsta.
  - case: too-low
    answer: 2
    text:
      en: The house has floors 1, 2 and 3. The lift cannot go by way of floor 0 or floor 4.
      sv: Huset har våningarna 1, 2 och 3. Hissen kan inte åka via våning 0 eller våning 4.
  - case: top-floor
    answer: Omöjligt
    text:
      en: One press leads from floor 1 to floor 3. The top floor, n, belongs to the house.
      sv: En tryckning leder från våning 1 till våning 3. Den översta våningen, n, hör till huset.
  - case: already-there
    verdicts: [wrong_answer]
    text:
      en: The lift is on floor 1 already, so the answer is 0 presses.
      sv: Hissen står redan på våning 1, så svaret är 0 tryckningar.
  - case: two-ways
    verdicts: [wrong_answer]
    text:
      en: The shortest ride is 1, 3, 5. The first way that a depth-first search finds may be longer.
      sv: Kortaste färden är 1, 3, 5. Den första väg som en djupetförstsökning hittar kan vara längre.
  - case: every-floor
    verdicts: [runtime_error]
    text:
      en: This ride takes 999 presses. Is there room for so many floors, and so deep a recursion?
      sv: Den här färden tar 999 tryckningar. Får så många våningar och så djup rekursion plats?
  - verdicts: [time_limit, memory_limit]
    text:
      en: >-
        Handle each floor only once, and note how many presses it needs. When no new floor turns
        up, the answer is Omöjligt.
      sv: >-
        Behandla varje våning bara en gång, och anteckna hur många tryckningar den kräver. När
        ingen ny våning dyker upp är svaret Omöjligt.
