"""Retrograde analysis as on paper: one sweep over the whole house for each number of presses."""

print("Våningar (1-1000)?")
n = int(input())
print("Upp och ner, på var sin rad?")
up = int(input())
down = int(input())
print("Mål?")
goal = int(input())

mark = [-1] * (n + 1)
mark[goal] = 0
for presses in range(n):
    for floor in range(1, n + 1):
        if mark[floor] == -1:
            if floor + up <= n and mark[floor + up] == presses:
                mark[floor] = presses + 1
            if floor - down >= 1 and mark[floor - down] == presses:
                mark[floor] = presses + 1

if mark[1] == -1:
    print("omöjligt.")
else:
    print("Det krävs", mark[1], "knapptryckningar.")
