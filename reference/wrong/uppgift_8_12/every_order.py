# time_limit: Tries every order of the nodes.
from itertools import permutations

n, m, *ends = map(int, open("UPPG6.DAT").read().split())
edges = set(zip(ends[::2], ends[1::2])) | set(zip(ends[1::2], ends[::2]))
count = 0
for middle in permutations(range(2, n)):
    path = (1, *middle, n)
    count += all(step in edges for step in zip(path, path[1:]))
print("Det finns", count, "turer")
