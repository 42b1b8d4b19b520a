"""Finding the route in an output."""

import re

from grader.toolkit import Line, Wrong, lines

_LABEL = re.compile(r"\bresan\b(\s*+:)?", re.IGNORECASE)
_WORD = re.compile(r"(?:(?<![^\s:])-)?\w++(?:\.\w++)*+")
_NUMBER = re.compile(r"-?[0-9]+")


def _cities(output: str, start: int, end: int, announced: bool) -> list[Line]:
    """A stretch of numbers only is a route. After “Resan:”, any number makes it one."""
    words = [Line(word[0], word.span()) for word in _WORD.finditer(output, start, end)]
    numbers = [bool(_NUMBER.fullmatch(word.text)) for word in words]
    return words if all(numbers) or (announced and any(numbers)) else []


def read_route(output: str, length: int) -> list[Line]:
    """The cities as typed. A route may go on over several lines, until it has `length` cities."""
    routes: list[list[Line]] = [[]]
    for line in lines(output):
        start, end = line.span
        label = _LABEL.search(output, start, end)
        if label:
            cities = _cities(output, label.end(), end, announced=bool(label[1]))
        else:
            cities = _cities(output, start, end, announced=False)
        if cities and routes[-1] and (label or len(routes[-1]) >= length):
            routes.append([])
        routes[-1] += cities
    first = [city.text for city in routes[0]]
    if not first:
        raise Wrong(
            "The output holds no route, though there always is one. Print it like “Resan: 1 …”.",
            "Utskriften innehåller ingen resa, fast det finns en. Skriv den som ”Resan: 1 …”.",
        )
    for route in routes:
        if [city.text for city in route] != first:
            raise Wrong(
                "The output holds two different routes. Stop at the first that is complete.",
                "Utskriften innehåller två olika resor. Sluta vid den första som är fullständig.",
                at=(route[0].span[0], route[-1].span[1]),
            )
    return routes[0]
