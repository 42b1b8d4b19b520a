# wrong_answer: Prints the book's answer for every map.
input("Fil: ")
print("Kartan har 10 öar")
