x = int(input("Ge x: "))
y = int(input("Ge y: "))
nu = {(x, y)}
n = 0
while not (0, 0) in nu:
    sen = set()
    for (a, b) in nu:
        if abs(a) < 60 and abs(b) < 60:
            sen.update([(a, b + 8), (a, b - 3), (a + 5, b), (a - 6, b)])
    nu = sen
    n += 1
print("Det krävs minst", n, "små promenader")
input("Tryck Enter för att avsluta")
