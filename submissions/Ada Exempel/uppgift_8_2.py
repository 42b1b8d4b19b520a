"""Uppgift 8.2, Ada Exempel."""


def calls_for(n):
    free_columns, sums, differences = set(range(n)), set(), set()

    def add_queen(row):
        calls = 1
        if row < n - 1:
            for col in list(free_columns):
                if row + col not in sums and row - col not in differences:
                    free_columns.remove(col)
                    sums.add(row + col)
                    differences.add(row - col)
                    calls += add_queen(row + 1)
                    free_columns.add(col)
                    sums.remove(row + col)
                    differences.remove(row - col)
        return calls

    return add_queen(0)


print(f"Antal anrop: {calls_for(int(input('Board size: ')))}")
