"""Uppgift 8.13: breadth first, one level at a time."""

STEPS = {"north": (0, 8), "south": (0, -3), "east": (5, 0), "west": (-6, 0)}


def walks_home(x, y):
    level, seen, walks = {(x, y)}, set(), 0
    while (0, 0) not in level:
        seen.update(level)
        level = {(a + dx, b + dy) for a, b in level for dx, dy in STEPS.values()} - seen
        walks += 1
    return walks


def main():
    x = int(input("Start x: "))
    y = int(input("Start y: "))
    print(f"Det krävs minst {walks_home(x, y)} små promenader")


if __name__ == "__main__":
    main()
