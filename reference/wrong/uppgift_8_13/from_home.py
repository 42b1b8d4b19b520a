# wrong_answer: Searches from home without reversing the walks.
from collections import deque

goal = int(input("x: ")), int(input("y: "))
queue = deque([((0, 0), 0)])
visited = {(0, 0)}
while queue:
    (x, y), walks = queue.popleft()
    if (x, y) == goal:
        break
    for point in (x, y + 8), (x, y - 3), (x + 5, y), (x - 6, y):
        if point not in visited:
            visited.add(point)
            queue.append((point, walks + 1))
print("Det krävs minst", walks, "små promenader")
