"""Uppgift 8.13: the fewest walks home, breadth first.

Points leave the queue in order of their distance from the start, so the first way to a point is a
shortest one, and no point need be queued twice.
"""

from collections import deque

Point = tuple[int, int]

HOME = (0, 0)
WALKS = [(0, 8), (0, -3), (5, 0), (-6, 0)]


def fewest_walks(start: Point) -> int:
    walks_to = {start: 0}
    queue = deque([start])
    while HOME not in walks_to:
        x, y = queue.popleft()
        for dx, dy in WALKS:
            point = (x + dx, y + dy)
            if point not in walks_to:
                walks_to[point] = walks_to[x, y] + 1
                queue.append(point)
    return walks_to[HOME]


if __name__ == "__main__":
    count = fewest_walks((int(input("Start x : ")), int(input("Start y : "))))
    print(f"Det krävs minst {count} {'liten promenad' if count == 1 else 'små promenader'}")
