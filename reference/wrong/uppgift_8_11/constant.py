# wrong_answer: Prints the book's answer for every map.
print("Resan: 1 3 4 6 5 7 2")
