# time_limit: Builds every partial board, and only then tests it.
from itertools import permutations

n = int(input("n: "))
calls = 0
for rows in range(n):
    for queens in permutations(range(n), rows):
        calls += all(abs(queens[a] - queens[b]) != a - b for a in range(rows) for b in range(a))
print("Antal anrop:", calls)
