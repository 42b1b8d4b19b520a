# wrong_answer: Leaves out the spaces.
def triangle(height):
    for row in range(height):
        print("*" * (2 * row + 1))
