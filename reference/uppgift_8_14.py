"""Uppgift 8.14: the fewest presses from floor 1 to a goal, by retrograde analysis."""

from collections import deque

START = 1


def presses_to(goal: int, floors: int, up: int, down: int) -> dict[int, int]:
    """The fewest presses from each floor that has a way to the goal."""
    presses = {goal: 0}
    queue = deque([goal])
    while queue:
        floor = queue.popleft()
        # Backwards: these are the floors from which one press leads here.
        for earlier in (floor - up, floor + down):
            if 1 <= earlier <= floors and earlier not in presses:
                presses[earlier] = presses[floor] + 1
                queue.append(earlier)
    return presses


def main() -> None:
    floors = int(input("Antal våningar : "))
    up = int(input("Upp : "))
    down = int(input("Ner : "))
    goal = int(input("Till våning : "))
    count = presses_to(goal, floors, up, down).get(START)
    if count is None:
        print("Omöjligt")
    else:
        print(f"Det krävs {count} {'knapptryckning' if count == 1 else 'knapptryckningar'}")


if __name__ == "__main__":
    main()
