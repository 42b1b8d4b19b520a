# wrong_answer: Takes the first path that it finds for the shortest.
def all_paths(maze, start, goal):
    paths = []

    def walk(row, column, path):
        if row < 0 or column < 0 or row >= len(maze) or column >= len(maze[0]):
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
    return paths[0] if paths else None
