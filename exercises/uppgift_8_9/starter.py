HOLES = "ABCDEFGHIJKLMNO"


def solve(has_marble, moves):
    """Add moves such as "AF" to the list until one marble is left. True if that succeeds."""
    # TODO: try each possible jump, go on from there, and undo it if it leads nowhere.
    return False


empty = input("Tomt hål: ").strip()
has_marble = {hole: hole != empty for hole in HOLES}
moves = []
if solve(has_marble, moves):
    print(" ".join(moves))
