with open("UPPG6.DAT") as file:
    n = int(file.readline())
    m = int(file.readline())
    edges = [tuple(map(int, file.readline().split())) for _ in range(m)]

tours = 0
# TODO: count the paths from node 1 to node n that visit every node once.

print(f"Det finns {tours} turer")
