equivalent:
  "The fronts also hold nearer positions, which costs time, but they first meet at the same move.":
    - "layers: seen |= layer → seen &= layer"
