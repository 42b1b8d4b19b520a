"""Backtracking in a table of roads, with a mark on each visited city. Last road first."""

with open("uppg5.dat") as file:
    n = int(file.readline())
    roads = [[0, 0, 0]] + [[int(word) for word in line.split()] for line in file]
visited = [False] * (n + 1)
route: list[int] = []


def travel(city: int) -> bool:
    visited[city] = True
    route.append(city)
    if len(route) == n:
        return True
    for end in reversed(roads[city]):
        if end != 0 and not visited[end] and travel(end):
            return True
    route.pop()
    visited[city] = False
    return False


print(f"Uppgift 8.11, med {n} städer")
travel(1)
print(" -> ".join(map(str, route)))
