from grader.toolkit import Attempt, Cell, Grid, Picture, say


def draw(attempt: Attempt) -> Picture:
    n, *grey = map(int, attempt.stdin.split())
    places = range(1, n + 1)
    rows: list[list[Cell | None]] = [
        [Cell("■", "dim") if [row, column] == grey else Cell() for column in places]
        for row in places
    ]
    caption = say(
        f"The {n * n - 1} squares to cover; ■ is the grey one.",
        f"De {n * n - 1} rutorna som ska täckas; ■ är den grå.",
    )
    return Grid(rows, caption, numbered_from=1)
