# wrong_answer: Leaves a city marked as visited when it goes back.
with open("uppg5.dat") as file:
    n = int(file.readline())
    roads = {city: list(map(int, line.split())) for city, line in enumerate(file, 1)}
route, visited = [], set()


def travel(city):
    route.append(city)
    visited.add(city)
    if len(route) == n:
        return True
    for end in roads[city]:
        if end == 0:
            continue
        if end not in visited and travel(end):
            return True
    route.pop()
    return False


travel(1)
print("Resan:", *route)
