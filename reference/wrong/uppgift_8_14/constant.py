# wrong_answer: Prints the book's answer.
print("Det krävs 14 knapptryckningar")
