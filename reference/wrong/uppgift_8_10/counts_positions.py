# wrong_answer: Counts the positions on the way, which is one more than the moves.
def turns(p):
    for i in 0, 1, 3, 4:
        yield p[:i] + p[i + 3] + p[i] + p[i + 2] + p[i + 4] + p[i + 1] + p[i + 5 :]
        yield p[:i] + p[i + 1] + p[i + 4] + p[i + 2] + p[i] + p[i + 3] + p[i + 5 :]


def search(start):
    distance = {start: 1}
    queue = [start]
    for position in queue:
        if position == "123456789":
            return distance[position]
        for turned in turns(position):
            if turned not in distance:
                distance[turned] = distance[position] + 1
                queue.append(turned)


print("Denna ställning kräver", search(input("Ställning: ")), "drag")
