"""Uppgift 8.14: work backwards from the target floor."""


def presses_needed(height, up, down, target):
    unmarked = set(range(1, height + 1))
    marked_last, presses = {target}, 0
    while marked_last:
        if 1 in marked_last:
            return presses
        unmarked -= marked_last
        marked_last = {floor + step for floor in marked_last for step in (-up, down)} & unmarked
        presses += 1
    return None


def main():
    questions = "Floors: ", "Up: ", "Down: ", "Target: "
    presses = presses_needed(*(int(input(question)) for question in questions))
    print("Omöjligt" if presses is None else f"Det krävs {presses} knapptryckningar")


if __name__ == "__main__":
    main()
