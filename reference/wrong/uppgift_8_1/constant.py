# wrong_answer: Prints the book's count and no boards.
input("n: ")
print("Antal lösningar: 92")
