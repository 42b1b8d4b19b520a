v = [[int(t) for t in rad.split()] for rad in open('uppg5.dat')]
n = v[0][0]

stack = [[1]]
while stack:
    resa = stack.pop()
    if len(resa) == n:
        break
    i = 0
    while i < 3 and v[resa[-1]][i] != 0:
        if v[resa[-1]][i] not in resa:
            stack.append(resa + [v[resa[-1]][i]])
        i += 1
print('Resan: %s' % ' '.join(str(s) for s in resa))
