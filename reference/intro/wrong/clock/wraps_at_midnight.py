# wrong_answer: Starts again from zero after 24 hours.
total = int(input())
print(total // 3600 % 24, "h", total % 3600 // 60, "min", total % 60, "s")
