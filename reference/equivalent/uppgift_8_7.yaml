equivalent:
  "Only the choice of singular or plural changes, which costs no marks.":
    - |-
      main: print(f"Kartan har {count} {('ö' if count == 1 else 'öar')}") → print(f"Kartan har {count} {('ö' if count != 1 else 'öar')}")
    - |-
      main: print(f"Kartan har {count} {('ö' if count == 1 else 'öar')}") → print(f"Kartan har {count} {('ö' if count == 2 else 'öar')}")
    - |-
      main: print(f"Kartan har {count} {('ö' if count == 1 else 'öar')}") → print(f"Kartan har {count} {('ö' if count == 0 else 'öar')}")
