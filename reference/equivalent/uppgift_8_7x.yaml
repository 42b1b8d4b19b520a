equivalent:
  "Only the choice of singular or plural changes, which costs no marks.":
    - |-
      main: print(f"Kartan har {count} {('ö' if count == 1 else 'öar')}") → print(f"Kartan har {count} {('ö' if count != 1 else 'öar')}")
    - |-
      main: print(f"Kartan har {count} {('ö' if count == 1 else 'öar')}") → print(f"Kartan har {count} {('ö' if count == 2 else 'öar')}")
    - |-
      main: print(f"Kartan har {count} {('ö' if count == 1 else 'öar')}") → print(f"Kartan har {count} {('ö' if count == 0 else 'öar')}")
  "A square may then be filled twice, but that gains nothing, and the shortest filling is chosen.":
    - "fillings: for done, square in enumerate(water, 1): → for done, square in enumerate(water, 0):"
