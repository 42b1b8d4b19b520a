"""A list takes the place of the call stack, so Python's limit does not matter."""


def flood_fill(image: list[list[str]], row: int, column: int, colour: str) -> int:
    """Returns the size of the area."""
    old = image[row][column]
    area = {(row, column)}
    stack = [(row, column)]
    while stack:
        r, c = stack.pop()
        image[r][c] = colour
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            is_inside = y in range(len(image)) and x in range(len(image[0]))
            if is_inside and image[y][x] == old and (y, x) not in area:
                area.add((y, x))
                stack.append((y, x))
    return len(area)
