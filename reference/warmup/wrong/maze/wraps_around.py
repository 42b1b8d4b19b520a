# wrong_answer: Lets a negative index wrap around to the other side of the maze.
def all_paths(maze, start, goal):
    paths = []

    def walk(row, column, path):
        if abs(row) >= len(maze) or abs(column) >= len(maze[0]):
            return
        if maze[row][column] != ".":
            return
        path = path + [(row, column)]
        if (row, column) == goal:
            paths.append(path)
            return
        maze[row][column] = "x"
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            walk(row + down, column + right, path)
        maze[row][column] = "."

    walk(*start, [])
    return paths


def shortest_path(maze, start, goal):
    paths = all_paths(maze, start, goal)
    return min(paths, key=len) if paths else None
