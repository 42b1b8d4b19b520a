def walk(roads, trip):
    if len(trip) == len(roads):
        return True
    for target in roads[trip[-1] - 1]:
        if target == 0:  # no more roads
            break
        if target not in trip:
            trip.append(target)
            if walk(roads, trip):
                return True
            trip.pop()
    return False


def main():
    with open("uppg5.dat") as f:
        roads = [list(map(int, line.split())) for line in f][1:]
    trip = [1]
    walk(roads, trip)
    print("Resan:", ", ".join(map(str, trip)))


main()
