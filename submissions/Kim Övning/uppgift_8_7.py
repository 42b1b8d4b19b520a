from collections import deque

with open(input("Karta: ")) as fil:
    n, m = map(int, fil.readline().split())
    karta = fil.read().split()

besokt = [[False] * m for _ in range(n)]
antal = 0
for start in range(n * m):
    y, x = divmod(start, m)
    if karta[y][x] == "o" or besokt[y][x]:
        continue
    antal += 1
    ko = deque([(y, x)])
    while ko:
        y, x = ko.popleft()
        if 0 <= y < n and 0 <= x < m and karta[y][x] == "x" and not besokt[y][x]:
            besokt[y][x] = True
            ko.extend([(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)])

print(f"Kartan har {antal} öar")
