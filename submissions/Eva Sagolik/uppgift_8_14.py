from collections import deque

n = int(input("Floors: "))
u = int(input("Up: "))
d = int(input("Down: "))
target = int(input("Target: "))

steps = [-1] * (n + 1)
steps[0] = 0
todo = deque([0])
while todo:
    floor = todo.popleft()
    for new in (floor + u, floor - d):
        if 0 <= new <= n and steps[new] < 0:
            steps[new] = steps[floor] + 1
            todo.append(new)

print("Omöjligt" if steps[target] < 0 else f"Det krävs {steps[target]} knapptryckningar")
