# time_limit: Follows every way through the house, and so handles each floor many times.
n, up, down, goal = (int(input()) for _ in range(4))


def fewest(floor, visited):
    if floor == goal:
        return 0
    if floor < 1 or floor > n or floor in visited:
        return n
    return 1 + min(fewest(other, visited | {floor}) for other in (floor + up, floor - down))


presses = fewest(1, set())
print(f"Det krävs {presses} knapptryckningar" if presses < n else "Omöjligt")
