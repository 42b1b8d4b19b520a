# memory_limit: Searches breadth first, but queues a position each time it is reached.
def turns(p):
    for i in 0, 1, 3, 4:
        yield p[:i] + p[i + 3] + p[i] + p[i + 2] + p[i + 4] + p[i + 1] + p[i + 5 :]
        yield p[:i] + p[i + 1] + p[i + 4] + p[i + 2] + p[i] + p[i + 3] + p[i + 5 :]


def search(start):
    queue = [(start, 0)]
    for position, moves in queue:
        if position == "123456789":
            return moves
        for turned in turns(position):
            queue.append((turned, moves + 1))


print("Denna ställning kräver", search(input("Ställning: ")), "drag")
