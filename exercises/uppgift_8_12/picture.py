from grader.toolkit import Attempt, Graph, say


def draw(attempt: Attempt) -> Graph:
    n, _m, *ends = attempt.files["UPPG6.DAT"].split()
    return Graph(
        nodes=[str(node) for node in range(1, int(n) + 1)],
        edges=list(zip(ends[::2], ends[1::2], strict=True)),
        caption=say(
            f"A tour goes from 1 to {n}, through every node once.",
            f"En tur går från 1 till {n}, genom varje nod en gång.",
        ),
    )
