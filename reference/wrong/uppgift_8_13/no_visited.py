# memory_limit: Does not remember the points that it has visited.
from collections import deque

start = int(input("x: ")), int(input("y: "))
queue = deque([(start, 0)])
while queue:
    (x, y), walks = queue.popleft()
    if (x, y) == (0, 0):
        break
    for point in (x, y + 8), (x, y - 3), (x + 5, y), (x - 6, y):
        queue.append((point, walks + 1))
print("Det krävs minst", walks, "små promenader")
