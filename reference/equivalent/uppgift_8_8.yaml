equivalent:
  "Only the choice of singular or plural changes, which costs no marks.":
    - |-
      main: print(f"Det finns {found} {('lösning' if found == 1 else 'lösningar')}") → print(f"Det finns {found} {('lösning' if found != 1 else 'lösningar')}")
    - |-
      main: print(f"Det finns {found} {('lösning' if found == 1 else 'lösningar')}") → print(f"Det finns {found} {('lösning' if found == 2 else 'lösningar')}")
    - |-
      main: print(f"Det finns {found} {('lösning' if found == 1 else 'lösningar')}") → print(f"Det finns {found} {('lösning' if found == 0 else 'lösningar')}")
