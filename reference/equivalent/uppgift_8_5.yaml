equivalent:
  Both slopes are used, so their order does not matter:
    - "colour_class: return [sum(((row + slope * col) % 3 != colour for row, col in marbles)) % 2 for slope in (1, -1) for colour in range(3)] → return [sum(((row - slope * col) % 3 != colour for row, col in marbles)) % 2 for slope in (1, -1) for colour in range(3)]"
  The third parity follows from the other two:
    - "colour_class: return [sum(((row + slope * col) % 3 != colour for row, col in marbles)) % 2 for slope in (1, -1) for colour in range(3)] → return [sum(((row + slope * col) % 3 != colour for row, col in marbles)) % 2 for slope in (1, -1) for colour in range(2)]"
  Fewer symmetries are used, and the search itself finds the holes that they would give:
    - "images: mirrored = [(row, col), (row, -col), (-row, col), (-row, -col)] → mirrored = [(row, col), (row, col), (-row, col), (-row, -col)]"
    - "images: mirrored = [(row, col), (row, -col), (-row, col), (-row, -col)] → mirrored = [(row, col), (row, -col), (row, col), (-row, -col)]"
    - "images: mirrored = [(row, col), (row, -col), (-row, col), (-row, -col)] → mirrored = [(row, col), (row, -col), (-row, col), (row, -col)]"
    - "images: mirrored = [(row, col), (row, -col), (-row, col), (-row, -col)] → mirrored = [(row, col), (row, -col), (-row, col), (-row, col)]"
    - "last_holes: symmetries = [s for s in range(8) if {images(marble)[s] for marble in start} == start] → symmetries = [s for s in range(7) if {images(marble)[s] for marble in start} == start]"
  Positions are searched again, which takes longer and finds the same holes:
    - "search: searched.add(marbles) → pass"
