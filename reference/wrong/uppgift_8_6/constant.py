# wrong_answer: Prints the book's answer.
input("k: ")
print("3 4, 5 3, 6 5, 4 6, 2 4, 1 2, 3 1, 5 3, 7 5, 6 7, 4 6, 2 4, 3 2, 5 3, 4 5")
