id: 8.2
title: {en: Calls of AddQueen, sv: Anrop av AddQueen}
module: uppgift_8_2
rules: [{require: search, flag: true}]
dialogue: true
sentences: ["Antal anrop: {}", "Antal anrop {}", "Antal anrop = {}"]
limits: {time: 1}
groups:
  - name: book
    points: 0.5
    cases:
      - {name: book, stdin: "8\n", stdout: "Antal anrop: 1965"}
  - name: small
    points: 1
    all_or_nothing: true
    cases:
      - {name: four, stdin: "4\n", stdout: "Antal anrop: 15"}
      - {name: three, stdin: "3\n", stdout: "Antal anrop: 6"}
      - {name: one, stdin: "1\n", stdout: "Antal anrop: 1"}
  - name: middle
    points: 3
    hidden: true
    all_or_nothing: true
    requires: [book]
    limits: {time: 2}
    cases:
      - {name: middle-1, stdin: "2\n", stdout: "Antal anrop: 3"}
      - {name: middle-2, stdin: "5\n", stdout: "Antal anrop: 44"}
      - {name: middle-3, stdin: "6\n", stdout: "Antal anrop: 149"}
      - {name: middle-4, stdin: "7\n", stdout: "Antal anrop: 512"}
      - {name: middle-5, stdin: "9\n", stdout: "Antal anrop: 8042"}
      - {name: middle-6, stdin: "10\n", stdout: "Antal anrop: 34815"}
  - name: large
    points: 0.5
    requires: [book]
    limits: {time: 8}
    cases:
      - {name: eleven, stdin: "11\n", stdout: "Antal anrop: 164246"}
  # Six times the work of the case before, so a program that is too slow shows there first.
  - name: largest
    points: 1
    hidden: true
    requires: [large]
    limits: {time: 50}
    cases:
      - {name: largest, stdin: "12\n", stdout: "Antal anrop: 841989"}
stored_answers: ['\b(8042|34_?815|164_?246|841_?989)\b']
hints:
  - case: book
    answer: 2057
    text: &finished
      en: You also count a call for each finished board. There is no call for row n + 1.
      sv: Du räknar också ett anrop för varje färdigt bräde. Det görs inget anrop för rad n + 1.
  - {case: four, answer: 17, text: *finished}
  - {case: one, answer: 2, text: *finished}
  - case: book
    answer: 1964
    text: &first
      en: The first call, from the main program, counts too.
      sv: Det första anropet, från huvudprogrammet, räknas också.
  - {case: four, answer: 14, text: *first}
  - {case: one, answer: 0, text: *first}
  - case: book
    answer: 15720
    text: &tried
      en: You count every square that is tried. Count once per call, before the loop.
      sv: Du räknar varje ruta som prövas. Räkna en gång per anrop, före slingan.
  - {case: four, answer: 60, text: *tried}
  - {case: three, answer: 18, text: *tried}
  - case: book
    answer: 2056
    text: &placed
      en: You count the queens that are placed. Count once per call, before the loop.
      sv: Du räknar damerna som ställs ut. Räkna en gång per anrop, före slingan.
  - {case: four, answer: 16, text: *placed}
  - case: book
    answer: 9
    text: &booked
      en: The search seems to stop at the first dead end. Is each square unbooked after the call?
      sv: Sökningen verkar stanna vid första återvändsgränden. Avbokas varje ruta efter anropet?
  - {case: three, answer: 3, text: *booked}
  - verdicts: [time_limit]
    text:
      en: Book columns and diagonals in lists, as the starter does, so that a square is quick to test.
      sv: Boka kolumner och diagonaler i listor, som startfilen gör, så går en ruta fort att pröva.
review:
  file: uppgift_8_2.md
  rubric:
    - points: 1
      text:
        en: A table or plot of T(n), measured for enough sizes to show the trend.
        sv: En tabell eller ett diagram över T(n), mätt för så många storlekar att trenden syns.
    - points: 2
      text:
        en: A formula with fitted constants, how they were found, and how far it is from the data.
        sv: En formel med anpassade konstanter, hur de togs fram och hur mycket den avviker från data.
    - points: 1
      text:
        en: T(n) is compared with n!, and the far slower growth is explained by the cut-off branches.
        sv: T(n) jämförs med n!, och den mycket långsammare tillväxten förklaras med avskurna grenar.
