# wrong_answer: Rounds the hours to the nearest, and not down.
total = int(input())
print(round(total / 3600), "h", total % 3600 // 60, "min", total % 60, "s")
