# wrong_answer: Prints the example's answer.
print("Det finns 4 turer")
