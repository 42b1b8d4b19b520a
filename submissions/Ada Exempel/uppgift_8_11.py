"""Uppgift 8.11: The journey."""


def read_roads(name):
    with open(name) as file:
        count = int(file.readline())
        return {
            city: [int(word) for word in file.readline().split() if word != "0"]
            for city in range(1, count + 1)
        }


def extend(path, roads):
    """A complete journey that begins with path, or None."""
    if len(path) == len(roads):
        return path
    for city in roads[path[-1]]:
        if city not in path:
            journey = extend(path + [city], roads)
            if journey:
                return journey
    return None


if __name__ == "__main__":
    print("Resan:", *extend([1], read_roads("uppg5.dat")))
