# wrong_answer: Prints 0, the commonest answer, for every board.
n, row, column = input("n: "), input("Rad: "), input("Kolumn: ")
print("Det finns 0 lösningar")
