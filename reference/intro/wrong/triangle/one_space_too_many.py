# wrong_answer: Indents every line one step too far.
def triangle(height):
    for row in range(height):
        print(" " * (height - row) + "*" * (2 * row + 1))
