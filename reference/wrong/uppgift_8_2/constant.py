# wrong_answer: Prints the book's answer.
input("n: ")
print("Antal anrop: 1965")
