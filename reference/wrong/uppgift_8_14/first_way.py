# wrong_answer: Takes the first way that it finds, which need not be the shortest.
import sys

sys.setrecursionlimit(5000)
n, up, down, goal = (int(input()) for _ in range(4))
presses = {}


def ride(floor, count):
    if 1 <= floor <= n and floor not in presses:
        presses[floor] = count
        ride(floor - down, count + 1)
        ride(floor + up, count + 1)


ride(1, 0)
print(f"Det krävs {presses[goal]} knapptryckningar" if goal in presses else "Omöjligt")
