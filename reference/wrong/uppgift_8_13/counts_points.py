# wrong_answer: Counts the points on the way, which are one more than the walks.
from collections import deque

start = int(input("x: ")), int(input("y: "))
queue = deque([(start, 1)])
visited = {start}
while queue:
    (x, y), walks = queue.popleft()
    if (x, y) == (0, 0):
        break
    for point in (x, y + 8), (x, y - 3), (x + 5, y), (x - 6, y):
        if point not in visited:
            visited.add(point)
            queue.append((point, walks + 1))
print("Det krävs minst", walks, "små promenader")
