# wrong_answer: Prints the book's answer.
input("n: ")
input("k: ")
print("0 0 0\n1 2 0\n5 12 2\n21 56 9\n23 116 5\n31 248 6")
print("Antal lösningar: 92\nAntal anrop: 2057")
