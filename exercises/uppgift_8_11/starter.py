class City:
    def __init__(self, number):
        self.number = number
        self.roads = [None, None, None]  # Each is a City, or None for no road.
        self.visited = False


def init():
    """Reads uppg5.dat. Returns city 1 and the number of cities."""
    with open("uppg5.dat") as file:
        n = int(file.readline())
        cities = [None] + [City(number) for number in range(1, n + 1)]
        for city in cities[1:]:
            city.roads = [cities[int(word)] for word in file.readline().split()]
    return cities[1], n


def find_route(start, n):
    """The numbers of all n cities, in the order visited."""
    # TODO: try each road in turn, and go back from dead ends.
    return []


print("Resan:", *find_route(*init()))
