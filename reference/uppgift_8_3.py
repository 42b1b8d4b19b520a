"""Uppgift 8.3: trace the bit-mask search for n queens. uppgift_8_3.md explains it."""


def trace(n: int, shown: int) -> None:
    all_columns = (1 << n) - 1
    solutions = calls = 0

    def search(row: int, ld: int, rd: int) -> None:
        nonlocal solutions, calls
        calls += 1
        if calls <= shown:
            print(row, ld, rd)
        if row == all_columns:
            solutions += 1
            return
        free = all_columns & ~(row | ld | rd)
        while free:
            p = free & -free  # The lowest bit that is set.
            free -= p
            search(row + p, (ld + p) << 1, (rd + p) >> 1)

    search(0, 0, 0)
    print(f"Antal lösningar: {solutions}")
    print(f"Antal anrop: {calls}")


if __name__ == "__main__":
    trace(int(input("Brädets storlek: ")), int(input("Anrop att visa: ")))
