# wrong_answer: Stores each edge in one direction only.
lines = open("UPPG6.DAT").read().splitlines()
n = int(lines[0])
neighbours = [[] for _ in range(n + 1)]
for line in lines[2:]:
    a, b = map(int, line.split())
    neighbours[a].append(b)
visited = [False] * (n + 1)


def tours(node, length):
    if length == n:
        return 1 if node == n else 0
    visited[node] = True
    count = sum(tours(other, length + 1) for other in neighbours[node] if not visited[other])
    visited[node] = False
    return count


print("Det finns", tours(1, 1), "turer")
