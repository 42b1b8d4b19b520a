def triangle(height):
    width = 2 * height - 1
    for stars in range(1, width + 1, 2):
        print(("*" * stars).center(width))


if __name__ == "__main__":
    triangle(5)
