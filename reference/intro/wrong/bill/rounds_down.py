# wrong_answer: Cuts off the third decimal.
bill, friends = int(input()), int(input())
print(f"{bill * 110 // friends / 100:.2f} kr")
