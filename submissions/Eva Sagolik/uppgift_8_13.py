from collections import deque


def search(start):
    todo = deque([(*start, 0)])
    seen = {start}
    while True:
        x, y, n = todo.popleft()
        for place in [(x + 5, y), (x - 6, y), (x, y + 8), (x, y - 3)]:
            if place == (0, 0):
                return n + 1
            if place not in seen:
                seen.add(place)
                todo.append((*place, n + 1))


start = (int(input("Start x: ")), int(input("Start y: ")))
print(f"Det krävs minst {search(start)} små promenader")
