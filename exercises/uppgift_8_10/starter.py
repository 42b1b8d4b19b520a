GOAL = "123456789"


def fewest_moves(position):
    """position holds the nine digits row by row, as GOAL does."""
    # TODO: search for the shortest way to GOAL.
    return 0


position = input("Ställning: ").strip()
print(f"Denna ställning kräver {fewest_moves(position)} drag")
