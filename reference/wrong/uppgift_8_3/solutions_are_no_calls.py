# wrong_answer: Returns from a solution before it counts the call.
n = int(input("n: "))
k = int(input("k: "))
full = (1 << n) - 1
solutions = calls = 0


def search(row, ld, rd):
    global solutions, calls
    if row == full:
        solutions += 1
        return
    calls += 1
    if calls <= k:
        print(row, ld, rd)
    for bit in range(n):
        p = 1 << bit
        if not (row | ld | rd) & p:
            search(row + p, (ld + p) << 1, (rd + p) >> 1)


search(0, 0, 0)
print("Antal lösningar:", solutions)
print("Antal anrop:", calls)
