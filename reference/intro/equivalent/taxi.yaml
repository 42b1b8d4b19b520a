equivalent:
  Both formulas give the same fare for 10 km.:
    - "module: if distance > 10: → if distance >= 10:"
    - "module: if distance > 10: → if distance > 9:"
