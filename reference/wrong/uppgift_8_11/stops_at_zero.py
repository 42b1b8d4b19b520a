# wrong_answer: Takes the first 0 for the end of the roads.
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
            break
        if end not in visited and travel(end):
            return True
    visited.remove(city)
    route.pop()
    return False


travel(1)
print("Resan:", *route)
