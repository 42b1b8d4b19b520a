class Pile:
    def __init__(self, numbers):
        self.numbers = numbers

    def sort(self):
        if not self.numbers:
            return []
        first, *rest = self.numbers
        lower = Pile([n for n in rest if n < first])
        higher = Pile([n for n in rest if n >= first])
        return lower.sort() + [first] + higher.sort()


def in_order(numbers):
    return Pile(numbers).sort()
