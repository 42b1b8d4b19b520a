id: 8.9
title: {en: Triangle solitaire, sv: Triangelsolitär}
module: uppgift_8_9
rules: [{require: search, flag: true}]
dialogue: true
checker: checker.py
# The least lucky orders of trying the jumps need about 40,000 calls.
limits: {time: 2}

# Exactly 13 pairs of holes. A table of the possible jumps has 18 or 36 entries.
stored_answers:
  # "DF AD GB …"
  - |-
    (?i)["']\s*+(?:[A-O][ -]?+[A-O](?:[\s,]|\\n)*+){13}["']
  # ["DF", "AD", …]
  - |-
    (?i)[\[({]\s*+(?:["'][A-O][ -]?+[A-O]["'][\s,]*+){13}[\])}]
  # [("D", "F"), …] or {{3, 5}, …}
  - |-
    (?i)[\[({]\s*+(?:[\[({]\s*+(?:(?:["'][A-O]["']|\d\d?+)[\s,]*+){2}[\])}][\s,]*+){13}[\])}]

groups:
  - name: book
    points: 1
    cases:
      - {name: book, stdin: "F\n", stdout: DF AD GB LE FD JH NL KM BG GI MF CJ OF}

  - name: others
    points: 1
    all_or_nothing: true
    requires: [book]
    cases:
      - {name: top, stdin: "A\n", stdout: DA FD GB AD LE NL KM OF CJ DF JC MF CJ}
      - {name: inside, stdin: "E\n", stdout: LE JH GI NL BG KD CJ DF JC AF FM LN OM}
      - {name: last, stdin: "O\n", stdout: MO KM EL JH GI LN OM BG CJ JH MD GB AD}

  - name: remaining
    points: 8
    hidden: true
    requires: [others]
    cases:
      - {name: start-1, stdin: "D\n"}
      - {name: start-2, stdin: "M\n"}
      - {name: start-3, stdin: "K\n"}
      - {name: start-4, stdin: "B\n"}
      - {name: start-5, stdin: "C\n"}
      - {name: start-6, stdin: "G\n"}
      - {name: start-7, stdin: "J\n"}
      - {name: start-8, stdin: "L\n"}
      - {name: start-9, stdin: "N\n"}
      - {name: start-10, stdin: "H\n"}
      - {name: start-11, stdin: "I\n"}

hints:
  - verdicts: [time_limit, memory_limit]
    text:
      en: >-
        Stop at the first solution: let the search return True all the way up. There are thousands
        of solutions, and millions of ways to fail.
      sv: >-
        Sluta vid den första lösningen: låt sökningen returnera True hela vägen upp. Det finns
        tusentals lösningar och miljontals sätt att misslyckas.
