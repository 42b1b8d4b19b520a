# wrong_answer: Counts the hours among the minutes too.
total = int(input())
print(total // 3600, "h", total // 60, "min", total % 60, "s")
