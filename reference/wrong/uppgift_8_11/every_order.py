# time_limit: Tries every order of the cities.
from itertools import pairwise, permutations

with open("uppg5.dat") as file:
    n = int(file.readline())
    roads = {city: list(map(int, line.split())) for city, line in enumerate(file, 1)}
for rest in permutations(range(2, n + 1)):
    if all(end in roads[city] for city, end in pairwise((1, *rest))):
        print("Resan:", 1, *rest)
        break
