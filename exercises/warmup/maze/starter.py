def all_paths(maze, start, goal):
    """Every path from start to goal, each as a list of (row, column)."""
    # TODO


def shortest_path(maze, start, goal):
    """One of the shortest paths, or None."""
    # TODO
