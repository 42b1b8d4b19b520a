"""A plain breadth-first search with a queue. It is enough for the hard groups too."""

from collections import deque

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 9)
BLOCKS = [(0, 1, 4, 3), (1, 2, 5, 4), (3, 4, 7, 6), (4, 5, 8, 7)]


def turn(position: tuple[int, ...], block: tuple[int, ...], step: int) -> tuple[int, ...]:
    turned = list(position)
    for i in range(4):
        turned[block[(i + step) % 4]] = position[block[i]]
    return tuple(turned)


print("Position?")
start = tuple(int(digit) for digit in input().strip())
distance = {start: 0}
queue = deque([start])
while GOAL not in distance:
    position = queue.popleft()
    for block in BLOCKS:
        for step in 1, -1:
            turned = turn(position, block, step)
            if turned not in distance:
                distance[turned] = distance[position] + 1
                queue.append(turned)
print(distance[GOAL])
