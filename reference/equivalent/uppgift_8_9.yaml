equivalent:
  "The same moves are found, by plain backtracking, which the time limit admits.":
    - "solve: dead.add(marbles) → pass"
