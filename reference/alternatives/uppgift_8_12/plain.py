"""Backtracking over an adjacency matrix, which goes on past node n."""

with open("uppg6.dat") as file:
    n = int(file.readline())
    m = int(file.readline())
    joined = [[False] * (n + 1) for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, file.readline().split())
        joined[a][b] = joined[b][a] = True

path = [1]
tours = 0


def extend() -> None:
    global tours
    if len(path) == n and path[-1] == n:
        tours += 1
    for node in range(1, n + 1):
        if node not in path and joined[path[-1]][node]:
            path.append(node)
            extend()
            path.pop()


print(f"Grafen har {n} noder och {m} bågar.")
extend()
print("Det finns", tours, "turer.")
