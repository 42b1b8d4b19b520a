print("Hur många sekunder? ", end="")
s = int(input())
h = 0
m = 0
while s >= 3600:
    s = s - 3600
    h = h + 1
while s >= 60:
    s = s - 60
    m = m + 1
print(str(h) + " h " + str(m) + " min " + str(s) + " s")
