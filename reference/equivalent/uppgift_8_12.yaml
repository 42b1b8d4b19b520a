equivalent:
  "Singular and plural are both accepted.":
    - |-
      module: print(f"Det finns {count} {('tur' if count == 1 else 'turer')}") → print(f"Det finns {count} {('tur' if count != 1 else 'turer')}")
    - |-
      module: print(f"Det finns {count} {('tur' if count == 1 else 'turer')}") → print(f"Det finns {count} {('tur' if count == 2 else 'turer')}")
    - |-
      module: print(f"Det finns {count} {('tur' if count == 1 else 'turer')}") → print(f"Det finns {count} {('tur' if count == 0 else 'turer')}")
  "Every edge has two ends.":
    - |-
      parse: for a, b in zip(ends[::2], ends[1::2], strict=True): → for a, b in zip(ends[::2], ends[1::2], strict=False):
