n = int(input("Brädets storlek: "))
queens = [0] * n  # queens[row] is the column of that row's queen
column_free = [True] * n
rising_free = [True] * (2 * n - 1)
falling_free = [True] * (2 * n - 1)


def add_queen(row):
    for col in range(n):
        rising, falling = row + col, row - col + n - 1
        if column_free[col] and rising_free[rising] and falling_free[falling]:
            queens[row] = col
            column_free[col] = rising_free[rising] = falling_free[falling] = False
            if row == n - 1:
                pass  # TODO: print the board and count it
            else:
                add_queen(row + 1)
            column_free[col] = rising_free[rising] = falling_free[falling] = True


add_queen(0)
# TODO: print the number of solutions
