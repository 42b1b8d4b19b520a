# wrong_answer: Drives against the one-way roads too.
with open("uppg5.dat") as file:
    n = int(file.readline())
    roads = {city: list(map(int, line.split())) for city, line in enumerate(file, 1)}
route, visited = [], set()


def travel(city):
    route.append(city)
    visited.add(city)
    if len(route) == n:
        return True
    for end in [other for other in roads if other in roads[city] or city in roads[other]]:
        if end not in visited and travel(end):
            return True
    visited.remove(city)
    route.pop()
    return False


travel(1)
print("Resan:", *route)
