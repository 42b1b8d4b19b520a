"""Paths grow in a queue, so they come out shortest first. The maze is never written to."""

from collections import deque
from collections.abc import Iterator

Square = tuple[int, int]


def paths(maze: list[list[str]], start: Square, goal: Square) -> Iterator[list[Square]]:
    free = {(r, c) for r, row in enumerate(maze) for c, text in enumerate(row) if text == "."}
    queue = deque([[start]])
    while queue:
        path = queue.popleft()
        if path[-1] == goal:
            yield path
            continue
        r, c = path[-1]
        for square in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if square in free and square not in path:
                queue.append([*path, square])


def all_paths(maze: list[list[str]], start: Square, goal: Square) -> list[list[Square]]:
    return list(paths(maze, start, goal))


def shortest_path(maze: list[list[str]], start: Square, goal: Square) -> list[Square] | None:
    return next(paths(maze, start, goal), None)
