# wrong_answer: Never lets the lift reach floor n.
from collections import deque

n, up, down, goal = (int(input()) for _ in range(4))
presses = {1: 0}
queue = deque([1])
while queue:
    floor = queue.popleft()
    for other in floor + up, floor - down:
        if 1 <= other < n and other not in presses:
            presses[other] = presses[floor] + 1
            queue.append(other)
if goal in presses:
    print("Det krävs", presses[goal], "knapptryckningar")
else:
    print("Omöjligt")
