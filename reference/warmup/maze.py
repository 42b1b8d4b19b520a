"""Every path through a maze, by backtracking."""

Maze = list[list[str]]
Square = tuple[int, int]
Path = list[Square]

OPEN, ON_PATH = ".", "*"


def all_paths(maze: Maze, start: Square, goal: Square) -> list[Path]:
    paths: list[Path] = []
    path: Path = []

    def visit(row: int, column: int) -> None:
        is_inside = 0 <= row < len(maze) and 0 <= column < len(maze[row])
        if not is_inside or maze[row][column] != OPEN:
            return
        maze[row][column] = ON_PATH
        path.append((row, column))
        if (row, column) == goal:
            paths.append(path.copy())
        else:
            visit(row - 1, column)
            visit(row + 1, column)
            visit(row, column - 1)
            visit(row, column + 1)
        path.pop()
        maze[row][column] = OPEN

    visit(*start)
    return paths


def shortest_path(maze: Maze, start: Square, goal: Square) -> Path | None:
    return min(all_paths(maze, start, goal), key=len, default=None)
