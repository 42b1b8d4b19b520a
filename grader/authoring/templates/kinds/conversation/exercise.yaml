ignore_case: true

cases:
  - seed: 7  # With this seed, the die shows 3.
    steps:
      - {type: 5, expect: Too high}
      - {type: 1, expect: Too low}
      - {type: 3, expect: Correct}
  - seed: 5
    hidden: true
    steps:
      - {type: 3, expect: Too low}
      - {type: 5, expect: Correct}
