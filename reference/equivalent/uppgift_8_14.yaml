equivalent:
  "Singular and plural are both accepted.":
    - |-
      main: print(f"Det krävs {count} {('knapptryckning' if count == 1 else 'knapptryckningar')}") → print(f"Det krävs {count} {('knapptryckning' if count != 1 else 'knapptryckningar')}")
    - |-
      main: print(f"Det krävs {count} {('knapptryckning' if count == 1 else 'knapptryckningar')}") → print(f"Det krävs {count} {('knapptryckning' if count == 2 else 'knapptryckningar')}")
    - |-
      main: print(f"Det krävs {count} {('knapptryckning' if count == 1 else 'knapptryckningar')}") → print(f"Det krävs {count} {('knapptryckning' if count == 0 else 'knapptryckningar')}")
