# Uppgift 8.11, Bo Påhittad
import sys

class Stad:
    def __init__(self, nummer):
        self.nummer = nummer
        self.vägar = []
        self.besökt = False

def init():
    tal = [int(t) for t in open("uppg5.dat").read().split()]
    städer = [Stad(nummer) for nummer in range(tal[0] + 1)]
    for plats in range(3 * tal[0]):
        if tal[plats + 1] != 0:
            städer[plats // 3 + 1].vägar.append(städer[tal[plats + 1]])
    return städer[1], tal[0]

def res(stad, kvar, text):
    text = text + " " + str(stad.nummer)
    if kvar == 1:
        print(text)
        print("Trevlig resa!")
        sys.exit()
    stad.besökt = True
    for nästa in stad.vägar:
        if not nästa.besökt:
            res(nästa, kvar - 1, text)
    stad.besökt = False

start, n = init()
print("Letar efter en väg genom", n, "städer...")
res(start, n, "Resan:")
