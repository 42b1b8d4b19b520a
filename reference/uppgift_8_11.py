"""Uppgift 8.11: a journey through every city, by backtracking along the roads."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(eq=False)
class City:
    number: int
    roads: list[City] = field(default_factory=list)


def init(text: str) -> tuple[City, int]:
    """City 1, linked to the others, and the number of cities."""
    _count, *rows = text.splitlines()
    cities = {number: City(number) for number, _row in enumerate(rows, 1)}
    for city, row in zip(cities.values(), rows, strict=True):
        city.roads = [cities[end] for end in map(int, row.split()) if end]
    return cities[1], len(cities)


def journeys(route: list[City], n: int) -> Iterator[list[int]]:
    """Every way to complete `route`. The search goes only as far as the caller asks."""
    if len(route) == n:
        yield [city.number for city in route]
    for city in route[-1].roads:
        if city not in route:
            route.append(city)
            yield from journeys(route, n)
            route.pop()


def main() -> None:
    start, n = init(Path("uppg5.dat").read_text())
    print("Resan:", *next(journeys([start], n)))


if __name__ == "__main__":
    main()
