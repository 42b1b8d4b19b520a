from collections import deque

MAXDJUP = 5


def drag(s):
    for horn in (0, 1, 3, 4):
        t = list(s)
        for varv in range(1, 4):
            t[horn], t[horn + 1], t[horn + 4], t[horn + 3] = t[horn + 3], t[horn], t[horn + 1], t[horn + 4]
            if varv != 2:
                yield "".join(t)


start = input("Ställning: ").strip()
djup = {start: 0}
ko = deque([start])
while ko and "123456789" not in djup:
    s = ko.popleft()
    if djup[s] <= MAXDJUP:
        for t in drag(s):
            if t not in djup:
                djup[t] = djup[s] + 1
                ko.append(t)

print(f"Denna ställning kräver {djup['123456789']} drag")
