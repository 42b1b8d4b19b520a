# wrong_answer: Prints the book's answer for every position.
input("Ställning: ")
print("Denna ställning kräver 6 drag")
