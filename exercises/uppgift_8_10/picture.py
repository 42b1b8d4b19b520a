from grader.toolkit import Attempt, Cell, Grid, Picture, say


def draw(attempt: Attempt) -> Picture:
    cells = [
        Cell(digit, "plain" if digit == str(place) else "bad")
        for place, digit in enumerate(attempt.stdin.strip(), 1)
    ]
    caption = say(
        "The position. The marked digits are out of place.",
        "Ställningen. De markerade siffrorna står på fel plats.",
    )
    return Grid([[*cells[start : start + 3]] for start in (0, 3, 6)], caption)
