"""Uppgift 8.10: The Nokia puzzle, searched from both ends."""

SOLVED = "123456789"
RINGS = [(0, 1, 4, 3), (1, 2, 5, 4), (3, 4, 7, 6), (4, 5, 8, 7)]


def successors(state):
    for ring in RINGS + [ring[::-1] for ring in RINGS]:
        a, b, c, d = ring
        cells = list(state)
        cells[a], cells[b], cells[c], cells[d] = state[d], state[a], state[b], state[c]
        yield "".join(cells)


def distance(start):
    """Grow the smaller frontier until it touches the other one."""
    near, far = {start}, {SOLVED}
    visited_near, visited_far = set(near), set(far)
    steps = 0
    while not near & far:
        if len(near) > len(far):
            near, far = far, near
            visited_near, visited_far = visited_far, visited_near
        near = {new for state in near for new in successors(state)} - visited_near
        visited_near |= near
        steps += 1
    return steps


if __name__ == "__main__":
    print(f"Denna ställning kräver {distance(input('Position: ').strip())} drag")
