from grader.toolkit import Attempt, Graph, say

MOST_FLOORS = 25


def draw(attempt: Attempt) -> Graph | None:
    n, up, down, goal = map(int, attempt.stdin.split())
    if n > MOST_FLOORS:
        return None
    floors = range(1, n + 1)
    return Graph(
        nodes=[str(floor) for floor in floors],
        edges=[(str(a), str(b)) for a in floors for b in (a + up, a - down) if b in floors],
        directed=True,
        caption=say(
            f"Where one press leads from each floor. The lift goes from 1 to {goal}.",
            f"Vart en tryckning leder från varje våning. Hissen ska från 1 till {goal}.",
        ),
    )
