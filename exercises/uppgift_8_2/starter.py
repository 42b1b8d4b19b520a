n = int(input("Brädets storlek: "))
column_free = [True] * n
rising_free = [True] * (2 * n - 1)
falling_free = [True] * (2 * n - 1)


def add_queen(row):
    for col in range(n):
        if column_free[col] and rising_free[row + col] and falling_free[row - col + n - 1]:
            column_free[col] = rising_free[row + col] = falling_free[row - col + n - 1] = False
            if row < n - 1:
                add_queen(row + 1)
            column_free[col] = rising_free[row + col] = falling_free[row - col + n - 1] = True


add_queen(0)
# TODO: count the calls of add_queen, and print how many they were
