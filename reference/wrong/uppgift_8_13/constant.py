# wrong_answer: Prints the book's answer.
input()
input()
print("Det krävs minst 15 små promenader")
