equivalent:
  "Singular and plural are both accepted.":
    - |-
      module: print(f"Det krävs minst {count} {('liten promenad' if count == 1 else 'små promenader')}") → print(f"Det krävs minst {count} {('liten promenad' if count != 1 else 'små promenader')}")
    - |-
      module: print(f"Det krävs minst {count} {('liten promenad' if count == 1 else 'små promenader')}") → print(f"Det krävs minst {count} {('liten promenad' if count == 2 else 'små promenader')}")
    - |-
      module: print(f"Det krävs minst {count} {('liten promenad' if count == 1 else 'små promenader')}") → print(f"Det krävs minst {count} {('liten promenad' if count == 0 else 'små promenader')}")
