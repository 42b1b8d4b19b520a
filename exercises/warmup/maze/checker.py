"""Replays each returned path. The case's `returns` tells which there are, or how short."""

from typing import Any

from grader.toolkit import Attempt, Wrong, say

from ..shared import grids
from .picture import Square, with_path

_FAR_OUTSIDE = 10**6


def _is_square(value: Any) -> bool:
    is_pair = isinstance(value, tuple | list) and len(value) == 2
    return is_pair and all(type(number) is int and abs(number) < _FAR_OUTSIDE for number in value)


class Maze:
    def __init__(self, attempt: Attempt) -> None:
        self.rows = grids.rows_in(attempt.setup)
        self.start, self.goal = grids.arguments_after_grid(attempt.call)

    def _fault(self, path: list[Square], square: Square) -> str:
        row, column = square
        if not (0 <= row < len(self.rows) and 0 <= column < len(self.rows[0])):
            return say("is outside the maze", "ligger utanför labyrinten")
        if self.rows[row][column] == "#":
            return say("is a wall", "är en vägg")
        if square in path:
            return say("is already on the path", "ingår redan i vägen")
        if abs(row - path[-1][0]) + abs(column - path[-1][1]) != 1:
            return say(f"is not next to {path[-1]}", f"ligger inte intill {path[-1]}")
        return ""

    def replay(self, value: Any, name: str) -> list[Square]:
        if not (isinstance(value, list | tuple) and all(map(_is_square, value))):
            raise Wrong(
                f"{name} must be a list of squares, each a tuple (row, column).",
                f"{name} ska vara en lista av rutor, var och en en tupel (rad, kolumn).",
            )
        if not value or tuple(value[0]) != self.start:
            raise Wrong(
                f"{name} does not begin with the start, {self.start}.",
                f"{name} börjar inte med startrutan, {self.start}.",
            )
        path = [self.start]
        for step, square in enumerate(map(tuple, value[1:]), 1):
            if fault := self._fault(path, square):
                raise Wrong(
                    f"{name}, step {step}: {square} {fault}.",
                    f"{name}, steg {step}: {square} {fault}.",
                    picture=with_path(self.rows, path, bad=[square]),
                )
            path.append(square)
        if path[-1] != self.goal:
            raise Wrong(
                f"{name} ends on {path[-1]}, but the goal is {self.goal}.",
                f"{name} slutar i {path[-1]}, men målet är {self.goal}.",
                picture=with_path(self.rows, path, bad=[self.goal]),
            )
        return path


def _check_all(maze: Maze, returned: Any, expected: list[list[Square]]) -> None:
    if not isinstance(returned, list | tuple):
        raise Wrong("Return a list of paths.", "Returnera en lista av vägar.")
    numbers: dict[tuple[Square, ...], int] = {}
    for number, value in enumerate(returned, 1):
        path = maze.replay(value, say(f"Path {number}", f"Väg {number}"))
        if (first := numbers.setdefault(tuple(path), number)) != number:
            raise Wrong(
                f"Path {number} is the same as path {first}.",
                f"Väg {number} är samma som väg {first}.",
                picture=with_path(maze.rows, path),
            )
    if missing := [path for path in expected if tuple(path) not in numbers]:
        caption = say("This path is missing.", "Den här vägen saknas.")
        raise Wrong(
            f"Paths found: {len(numbers)} of {len(expected)}.",
            f"Hittade vägar: {len(numbers)} av {len(expected)}.",
            picture=with_path(maze.rows, min(missing, key=len), caption=caption),
        )


def _check_shortest(maze: Maze, returned: Any, expected: list[Square] | None) -> None:
    if expected is None and returned is None:
        return
    if expected is None and not returned:
        raise Wrong("Return None when there is no path.", "Returnera None när väg saknas.")
    if expected and returned is None:
        raise Wrong(
            "The function returned None, but there is a path.",
            "Funktionen returnerade None, men det finns en väg.",
            picture=with_path(maze.rows, expected),
        )
    path = maze.replay(returned, say("The path", "Vägen"))
    assert expected, "the case says that there is no path, but this one is legal"
    if len(path) > len(expected):
        raise Wrong(
            f"The path takes {len(path) - 1} steps, but the shortest takes {len(expected) - 1}.",
            f"Vägen tar {len(path) - 1} steg, men den kortaste tar {len(expected) - 1}.",
            picture=with_path(maze.rows, path, caption=say("Your path.", "Din väg.")),
        )


def check(attempt: Attempt) -> None:
    check_value = _check_all if attempt.call.startswith("all_paths") else _check_shortest
    check_value(Maze(attempt), attempt.returned, attempt.expected_value)
