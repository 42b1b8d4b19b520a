"""Finding the route in an output."""

import re
from itertools import takewhile

from grader.toolkit import Line, Wrong, lines, say

from ..shared.doubts import read_as
from ..shared.remarks import without_remarks

ROUTE = ("a route", "en resa")
_LABEL = re.compile(
    r"\b(?:resan?|rutt(?:en)?|route|journey)\b(?: ++(?:är|blir|blev|is|[0-9]++(?=:)))?(\s*+:)?",
    re.IGNORECASE,
)
_WORD = re.compile(r"(?:(?<![^\s:])-)?\w++(?:\.\w++)*+")
_NUMBER = re.compile(r"-?[0-9]+")


def _cities(output: str, start: int, end: int, announced: bool) -> list[Line]:
    """A stretch of numbers only is a route. After “Resan:”, any number makes it one."""
    words = [Line(word[0], word.span()) for word in _WORD.finditer(output, start, end)]
    numbers = [bool(_NUMBER.fullmatch(word.text)) for word in words]
    return words if all(numbers) or (announced and any(numbers)) else []


def _whole_route(output: str, start: int, end: int, length: int) -> list[Line]:
    """Under any other label, it takes as many different cities as there are, from city 1."""
    words = list(_WORD.finditer(output, max(start, output.rfind(":", start, end)), end))
    numbers = list(takewhile(lambda word: _NUMBER.fullmatch(word[0]), reversed(words)))[::-1]
    cities = {number[0] for number in numbers} - {"0"}
    is_route = len(cities) >= max(length, 2) and numbers[0][0] == "1"
    return [Line(number[0], number.span()) for number in numbers] if is_route else []


def _advice(printed: str, first: list[Line], other: list[Line], length: int) -> str:
    """One that does not visit every city may have been meant as something else."""
    everywhere = sorted(map(str, range(1, length + 1)))
    for route in first, other:
        if sorted(city.text for city in route) != everywhere:
            return read_as(ROUTE, printed, route[0].span)
    return say(" Stop at the first that is complete.", " Sluta vid den första som är fullständig.")


def read_route(printed: str, length: int, input_file: str) -> list[Line]:
    """The cities as typed. A route may go on over several lines, until it has `length` cities."""
    output = without_remarks(printed, input_file)
    routes: list[list[Line]] = [[]]
    for line in lines(output):
        start, end = line.span
        if label := _LABEL.search(output, start, end):
            cities = _cities(output, label.end(), end, announced=bool(label[1]))
        else:
            cities = _cities(output, start, end, announced=False)
        is_new = bool(label) or not cities
        cities = cities or _whole_route(output, start, end, length)
        if cities and routes[-1] and (is_new or len(routes[-1]) >= length):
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
            note = _advice(printed, routes[0], route, length)
            raise Wrong(
                f"The output holds two different routes.{note}",
                f"Utskriften innehåller två olika resor.{note}",
                at=(route[0].span[0], route[-1].span[1]),
            )
    return routes[0]
