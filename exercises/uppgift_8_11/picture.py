from grader.toolkit import Attempt, Picture

from .roads import picture, roads_of


def draw(attempt: Attempt) -> Picture:
    return picture(roads_of(attempt), [])
