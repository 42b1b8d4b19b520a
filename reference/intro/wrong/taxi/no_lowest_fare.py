# wrong_answer: Forgets the lowest fare, except in its greeting.
print("Rides from 80 kr")
distance = int(input())
print(45 + 9 * distance + 5 * min(distance, 10), "kr")
