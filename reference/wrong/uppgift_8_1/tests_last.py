# time_limit: Fills the whole board before it tests any queen.
from itertools import product

n = int(input("n: "))
count = 0
for queens in product(range(n), repeat=n):
    if all(abs(queens[a] - queens[b]) not in (0, a - b) for a in range(n) for b in range(a)):
        count += 1
        for queen in queens:
            print("." * queen + "D" + "." * (n - 1 - queen))
print("Antal lösningar:", count)
