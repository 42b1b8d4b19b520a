equivalent:
  Dead positions are searched again, which takes longer and finds the same game:
    - "search: dead.add(position) → pass"
