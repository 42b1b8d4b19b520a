equivalent:
  "The limit is still far above the largest area.":
    - |-
      module: sys.setrecursionlimit(100000) → sys.setrecursionlimit(100001)
    - |-
      module: sys.setrecursionlimit(100000) → sys.setrecursionlimit(99999)
