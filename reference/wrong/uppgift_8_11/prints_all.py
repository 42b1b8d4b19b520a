# wrong_answer: Prints every journey.
with open("uppg5.dat") as file:
    n = int(file.readline())
    roads = {city: list(map(int, line.split())) for city, line in enumerate(file, 1)}
route, visited = [], set()


def travel(city):
    route.append(city)
    visited.add(city)
    if len(route) == n:
        print("Resan:", *route)
    for end in roads[city]:
        if end == 0:
            continue
        if end not in visited:
            travel(end)
    visited.remove(city)
    route.pop()


travel(1)
