equivalent:
  The empty line after a board is optional:
    - "main: print() → pass"
