# wrong_answer: Starts the lift on floor 0.
from collections import deque

n, up, down, goal = (int(input()) for _ in range(4))
presses = {0: 0}
queue = deque([0])
while queue:
    floor = queue.popleft()
    for other in floor + up, floor - down:
        if 0 <= other <= n and other not in presses:
            presses[other] = presses[floor] + 1
            queue.append(other)
if goal in presses:
    print("Det krävs", presses[goal], "knapptryckningar")
else:
    print("Omöjligt")
