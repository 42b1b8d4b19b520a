"""Travels the student's route on the map."""

from grader.toolkit import Attempt, Wrong, say

from ..shared.doubts import stray_line
from .roads import Roads, picture, roads_of
from .routes import ROUTE, read_route


def _fault(roads: Roads, route: list[str], city: str) -> str | None:
    if city not in roads:
        return say(
            f"there is no such city. They are numbered from 1 to {len(roads)}.",
            f"den staden finns inte. De är numrerade från 1 till {len(roads)}.",
        )
    if not route:
        must_start = say("the journey must start in city 1.", "resan måste börja i stad 1.")
        return None if city == "1" else must_start
    here = route[-1]
    if city in route:
        return say("you have been there already.", "där har du redan varit.")
    if city in roads[here]:
        return None
    if here in roads[city]:
        return say(
            f"the road from {city} to {here} is one-way, and none leads from {here} to {city}.",
            f"vägen från {city} till {here} är enkelriktad, och ingen går från {here} till {city}.",
        )
    return say(f"no road leads from {here} to {city}.", f"ingen väg går från {here} till {city}.")


def check(attempt: Attempt) -> None:
    roads = roads_of(attempt)
    stops = read_route(attempt.output, len(roads), attempt.files["uppg5.dat"])
    route: list[str] = []
    for number, stop in enumerate(stops, 1):
        city = stop.text.lstrip("0") or "0"
        if fault := _fault(roads, route, city):
            if "\n" in attempt.output[stops[0].span[0] : stops[-1].span[1]]:
                fault += stray_line(ROUTE, attempt.output, (s.span for s in stops), stop.span)
            bad_step = (route[-1], city) if route and city in roads else None
            raise Wrong(
                f"Visit {number}, city {city:.20}: {fault}",
                f"Besök {number}, stad {city:.20}: {fault}",
                at=stop.span,
                picture=picture(roads, route, bad_step),
            )
        route.append(city)
    if missed := ", ".join(city for city in roads if city not in route):
        raise Wrong(
            f"The route ends in city {route[-1]}, but has not visited {missed}.",
            f"Resan slutar i stad {route[-1]}, men har inte besökt {missed}.",
            at=stops[-1].span,
            picture=picture(roads, route),
        )
