# wrong_answer: Takes the low price from the tenth kilometre on.
distance = int(input())
print(max(80, 45 + 9 * distance + 5 * min(distance, 9)), "kr")
