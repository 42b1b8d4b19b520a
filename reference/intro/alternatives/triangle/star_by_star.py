def triangle(height):
    for row in range(1, height + 1):
        for _ in range(height - row):
            print(" ", end="")
        for _ in range(2 * row - 1):
            print("*", end="")
        print()


triangle(2)
