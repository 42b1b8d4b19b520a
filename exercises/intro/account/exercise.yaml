# Shows `steps` with a menu that the student words and lays out freely.
id: account
title: {en: A bank account, sv: Ett bankkonto}
module: account
ignore_case: true

cases:
  - name: example
    steps:
      - {type: 1}
      - {type: 500}
      - {type: 2}
      - {type: 120, reject: [Not enough]}
      - {type: 3, expect: 380 kr}
  - name: overdrawn
    steps:
      - {type: 2}
      - {type: 50, expect: Not enough, reject: []}  # It may show the balance too.
      - {type: 3, expect: 0 kr}
  - name: quit
    exit_status: 0
    steps:
      - {type: 9, expect: Unknown choice}
      - {type: 4, expect: Goodbye}
  - name: emptied
    hidden: true
    steps:
      - {type: 1}
      - {type: 70}
      - {type: 1}
      - {type: 30}
      - {type: 3, expect: 100 kr}
      - {type: 2}
      - {type: 100, reject: [Not enough]}
      - {type: 3, expect: 0 kr}
