"""Breadth first, with a list for a queue, marking each point only when it is taken out."""

print("Ange x (-50..50):")
x = int(input())
print("Ange y (-50..50):")
y = int(input())

queue = [(x, y, 0)]
visited = set()
while True:
    x, y, walks = queue.pop(0)
    if x == 0 and y == 0:
        break
    if (x, y) not in visited:
        visited.add((x, y))
        queue.append((x, y + 8, walks + 1))
        queue.append((x, y - 3, walks + 1))
        queue.append((x + 5, y, walks + 1))
        queue.append((x - 6, y, walks + 1))

print("Det krävs minst", walks, "små promenader.")
