equivalent:
  "One more column on the first row adds only mirrors of boards that are found anyway.":
    - |-
      left_solutions: left_half = (1 << (n + 1) // 2) - 1 → left_half = (1 << (n + 2) // 2) - 1
  "The bit is shifted out before the mask is first used.":
    - |-
      left_solutions: place((), left_half, 0, 0, 0) → place((), left_half, 0, 0, 1)
  "A fifth turn repeats the first.":
    - |-
      images: for _turn in range(4): → for _turn in range(5):
