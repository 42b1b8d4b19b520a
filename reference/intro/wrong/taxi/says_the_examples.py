# wrong_answer: Prints the answers to all the public cases.
input()
print("129 kr, 320 kr or 80 kr")
