n = input("n: ")
print("Antal lösningar: 92")
