id: 8.8
title: {en: The L-shaped pieces, sv: De L-formade bitarna}
module: uppgift_8_8
rules: [{require: search, flag: true}]
dialogue: true
sentences: ["Det finns {} lösningar", "Det finns {} lösning"]
limits: {time: 2}
small_sizes: [2, 4, 5]

# Many boards have the answer 0 or 1, so the groups that hold them are all or nothing.
# The small boards come first, so that feedback leads with one of them.
groups:
  - name: small
    points: 1
    all_or_nothing: true
    cases:
      - {name: no-upper-left, stdin: "2\n1\n1\n", stdout: Det finns 1 lösning}
      - {name: no-upper-right, stdin: "2\n1\n2\n", stdout: Det finns 1 lösning}
      - {name: no-lower-left, stdin: "2\n2\n1\n", stdout: Det finns 1 lösning}
      - {name: no-lower-right, stdin: "2\n2\n2\n", stdout: Det finns 1 lösning}
      - {name: three, stdin: "3\n1\n1\n", stdout: Det finns 0 lösningar}
      - {name: four, stdin: "4\n1\n1\n", stdout: Det finns 1 lösning}

  - name: book
    points: 1.5
    all_or_nothing: true
    cases:
      - {name: centre, stdin: "5\n3\n3\n", stdout: Det finns 32 lösningar}
      - {name: corner, stdin: "5\n1\n1\n", stdout: Det finns 8 lösningar}
      - {name: middle-of-side, stdin: "5\n1\n3\n", stdout: Det finns 16 lösningar}
      - {name: beside-corner, stdin: "5\n1\n2\n", stdout: Det finns 0 lösningar}
      - {name: inner-corner, stdin: "5\n2\n2\n", stdout: Det finns 0 lösningar}
      - {name: beside-centre, stdin: "5\n2\n3\n", stdout: Det finns 0 lösningar}

  - name: large
    points: 0.5
    requires: [book]
    limits: &large {time: 3}
    cases:
      - {name: seven, stdin: "7\n1\n1\n", stdout: Det finns 1440 lösningar}

  - name: medium
    points: 3
    hidden: true
    all_or_nothing: true
    requires: [small]
    cases:
      - {name: chosen-1, stdin: "5\n5\n5\n", stdout: Det finns 8 lösningar}
      - {name: chosen-2, stdin: "5\n3\n1\n", stdout: Det finns 16 lösningar}
    generate: [3, 4, 5]

  - name: largest
    points: 4
    hidden: true
    all_or_nothing: true
    requires: [large]
    limits: *large
    cases:
      - {name: chosen-3, stdin: "7\n4\n4\n", stdout: Det finns 736 lösningar}
      - {name: chosen-4, stdin: "7\n7\n6\n", stdout: Det finns 704 lösningar}
    generate: [6, 7, 7]

hints:
  - case: no-upper-right
    answer: 2
    text:
      en: Can a piece stick out to the left? In Python, index -1 is the last column.
      sv: Kan en bit sticka ut åt vänster? I Python är index -1 den sista kolumnen.
  - case: no-upper-left
    answer: 0
    text:
      en: >-
        One piece covers this board, and it reaches down and to the left from the first free square.
        Is that turn among your four, and is the grey square counted from 1?
      sv: >-
        En bit täcker det här brädet, och den går ned och åt vänster från den första lediga rutan.
        Är den vridningen med bland dina fyra, och räknas den grå rutan från 1?
  - case: four
    answer: 120
    text:
      en: The five pieces can be laid in 120 orders, but they make one covering.
      sv: De fem bitarna kan läggas i 120 olika ordningar, men de bildar en enda täckning.
  - case: four
    answer: 0
    text: &lifting
      en: When a piece leads nowhere or has been counted, lift all three of its squares again.
      sv: När en bit inte leder någonstans eller är färdigprövad, töm alla dess tre rutor igen.
  - {case: centre, answer: 0, text: *lifting}
  - case: centre
    answer: 1
    text:
      en: Count every covering. Do not stop at the first.
      sv: Räkna alla täckningar. Sluta inte vid den första.
  - verdicts: [time_limit, memory_limit]
    text:
      en: >-
        Always cover the first free square next, and go back if no piece fits there. A search that
        may lay a piece anywhere finds each covering once for every order of its pieces.
      sv: >-
        Täck alltid den första lediga rutan härnäst, och backa om ingen bit passar där. En sökning
        som får lägga en bit var som helst hittar varje täckning en gång för varje ordning på bitarna.
