"""The statement's function word for word, with a loop over all n bits."""

print("Ange n (1-11)")
n = int(input())
print("Ange k (0-200)")
k = int(input())
calls: list[tuple[int, int, int]] = []


def search(row: int, ld: int, rd: int) -> int:
    calls.append((row, ld, rd))
    if row == 2**n - 1:
        return 1
    found = 0
    for bit in range(n):
        p = 2**bit
        if not row & p and not ld & p and not rd & p:
            found += search(row + p, (ld + p) << 1, (rd + p) >> 1)
    return found


solutions = search(0, 0, 0)
print(f"De {k} första anropen:")
for call in calls[:k]:
    print(call)
print(solutions)
print(len(calls))
