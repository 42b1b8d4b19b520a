id: 8.6
title: {en: Swap the tiles, sv: Byt plats på brickorna}
module: uppgift_8_6
rules: [{require: search, flag: true}]
dialogue: true
checker: checker.py
limits: {time: 1}
groups:
  - name: small
    points: 1
    cases:
      - {name: one, stdin: "1\n", stdout: "1 2, 3 1, 2 3"}
  - name: book
    points: 2
    cases:
      - name: book
        stdin: "3\n"
        stdout: 3 4, 5 3, 6 5, 4 6, 2 4, 1 2, 3 1, 5 3, 7 5, 6 7, 4 6, 2 4, 3 2, 5 3, 4 5
  - name: middle
    points: 3
    hidden: true
    cases:
      - {name: middle, stdin: "2\n", stdout: "2 3, 4 2, 5 4, 3 5, 1 3, 2 1, 4 2, 3 4"}
  - name: largest
    points: 4
    hidden: true
    requires: [book]
    cases:
      - name: largest
        stdin: "4\n"
        stdout: >-
          4 5, 6 4, 7 6, 5 7, 3 5, 2 3, 4 2, 6 4, 8 6, 9 8, 7 9, 5 7,
          3 5, 1 3, 2 1, 4 2, 6 4, 8 6, 7 8, 5 7, 3 5, 4 3, 6 4, 5 6
# The first moves for 2, 3 and 4 tiles of each colour: as pairs, then as the squares moved from.
stored_answers:
  - '2\D{0,6}3\D{0,20}4\D{0,6}2\D{0,20}5\D{0,6}4\D{0,20}3\D{0,6}5'
  - '3\D{0,6}4\D{0,20}5\D{0,6}3\D{0,20}6\D{0,6}5\D{0,20}4\D{0,6}6'
  - '4\D{0,6}5\D{0,20}6\D{0,6}4\D{0,20}7\D{0,6}6\D{0,20}5\D{0,6}7'
  - '3\W{0,4}5\W{0,4}6\W{0,4}4\W{0,4}2\W{0,4}1\W{0,4}3'
  - '4\W{0,4}6\W{0,4}7\W{0,4}5\W{0,4}3\W{0,4}2\W{0,4}4'
hints:
  - verdicts: [time_limit, memory_limit]
    text:
      en: No tile needs to move backwards. Let black move only to the right, and white to the left.
      sv: Ingen bricka behöver gå bakåt. Låt svart bara flytta åt höger och vit bara åt vänster.
