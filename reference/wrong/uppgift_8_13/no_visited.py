# memory_limit: Does not remember the points that it has visited.
from collections import deque

start = int(input("x: ")), int(input("y: "))
queue = deque([(start,)])
while queue:
    way = queue.popleft()
    x, y = way[-1]
    if (x, y) == (0, 0):
        break
    for point in (x, y + 8), (x, y - 3), (x + 5, y), (x - 6, y):
        queue.append(way + (point,))
print("Det krävs minst", len(way) - 1, "små promenader")
