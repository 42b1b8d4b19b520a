"""The map of a case."""

from grader.toolkit import Attempt, Graph, lines, say

Roads = dict[str, list[str]]
"""For each city, those that its roads lead to."""


def roads_of(attempt: Attempt) -> Roads:
    _count, *rows = lines(attempt.files["uppg5.dat"])
    return {
        str(city): [end for end in row.text.split() if end != "0"]
        for city, row in enumerate(rows, 1)
    }


def picture(roads: Roads, route: list[str], bad_step: tuple[str, str] | None = None) -> Graph:
    caption = say("The roads from each city.", "Vägarna från varje stad.")
    if route:
        caption = say("The roads, and your route.", "Vägarna och din resa.")
    edges = [(start, end) for start, ends in roads.items() for end in ends]
    return Graph(list(roads), edges, caption, directed=True, route=route, bad_step=bad_step)
