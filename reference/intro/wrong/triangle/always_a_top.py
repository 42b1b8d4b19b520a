# wrong_answer: Prints the top even when the height is 0.
def triangle(height):
    print(" " * (height - 1) + "*")
    for row in range(1, height):
        print(" " * (height - row - 1) + "*" * (2 * row + 1))
