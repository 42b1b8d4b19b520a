# wrong_answer: Returns the triangle, and prints nothing.
def triangle(height):
    return "\n".join(" " * (height - row - 1) + "*" * (2 * row + 1) for row in range(height))
