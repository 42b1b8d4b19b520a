with open("UPPG6.DAT") as f:
    numbers = [int(word) for word in f.read().split()]
n, m = numbers[:2]
links = [[] for _ in range(n + 1)]
for i in range(m):
    a, b = numbers[2 + 2 * i], numbers[3 + 2 * i]
    links[a].append(b)
    links[b].append(a)

count = 0
stack = [[1]]
while stack:
    route = stack.pop()
    if route[-1] != n:
        stack.extend(route + [node] for node in links[route[-1]] if node not in route)
    elif len(route) == n:
        count += 1

print(f"Det finns {count} turer")
