# wrong_answer: Tests only one of the two diagonals.
n = int(input("n: "))
queens = []
count = 0


def add_queen(row):
    global count
    for col in range(n):
        if all(col != c and col - c != row - r for r, c in enumerate(queens)):
            queens.append(col)
            if row == n - 1:
                count += 1
                for queen in queens:
                    print("." * queen + "D" + "." * (n - 1 - queen))
                print()
            else:
                add_queen(row + 1)
            queens.pop()


add_queen(0)
print("Antal lösningar:", count)
