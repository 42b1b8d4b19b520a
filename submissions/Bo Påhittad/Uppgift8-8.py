# Uppgift 8.8, Bo Påhittad

def fråga(text):
    print(text, end=" ")
    return int(input())

n = fråga("Hur stort är brädet (2-7)?")
rad = fråga("Den grå rutans rad?")
kolumn = fråga("Den grå rutans kolumn?")

# brädet ligger i en lång lista, med en upptagen ram runt om
b = n + 2
ledig = [1 <= i // b <= n and 1 <= i % b <= n for i in range(b * b)]
ledig[rad * b + kolumn] = False
antal = 0

def lägg():
    global antal
    if True not in ledig:
        antal += 1
        return
    i = ledig.index(True)
    for j, k in [(i+1, i+b), (i+1, i+b+1), (i+b, i+b+1), (i+b, i+b-1)]:
        if ledig[j] and ledig[k]:
            ledig[i] = ledig[j] = ledig[k] = False
            lägg()
            ledig[i] = ledig[j] = ledig[k] = True

lägg()
print("Det finns", antal, "lösningar.")
