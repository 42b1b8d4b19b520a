# wrong_answer: Lets north and south change x, and east and west y.
from collections import deque

start = int(input("x: ")), int(input("y: "))
queue = deque([(start, 0)])
visited = {start}
while queue:
    (x, y), walks = queue.popleft()
    if (x, y) == (0, 0):
        break
    for point in (x + 8, y), (x - 3, y), (x, y + 5), (x, y - 6):
        if point not in visited:
            visited.add(point)
            queue.append((point, walks + 1))
print("Det krävs minst", walks, "små promenader")
