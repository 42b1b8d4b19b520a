from grader.toolkit import Attempt, Picture, say

from ..shared.maps import Map


def draw(attempt: Attempt) -> Picture:
    return Map.of(attempt).picture(
        say("The islands, numbered; ~ is water.", "Öarna, numrerade; ~ är vatten.")
    )
