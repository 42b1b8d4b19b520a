# Shows `steps` and `seed`. With seed 7, the secret number is 42.
id: guess
title: {en: Guess the number, sv: Gissa talet}
module: guess
languages: [python]
ignore_case: true

cases:
  - name: example
    seed: 7
    exit_status: 0
    steps:
      - {type: 50, expect: Too high}
      - {type: 25, expect: Too low}
      - {type: 42, expect: [Correct, 3]}
  - name: first-try
    seed: 40217  # Unlike most seeds, it tells randint(1, 100) from a range that is off by one.
    hidden: true
    exit_status: 0
    steps:
      - {type: 100, expect: [Correct, 1]}
  - name: one-digit
    seed: 2
    hidden: true
    exit_status: 0
    steps:
      - {type: 100, expect: Too high}
      - {type: 9, expect: Too high}
      - {type: 7, expect: Too low}
      - {type: 7, expect: Too low}
      - {type: 8, expect: [Correct, 5]}
