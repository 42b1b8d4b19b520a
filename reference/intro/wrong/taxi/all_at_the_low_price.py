# wrong_answer: Takes the low price for every kilometre of a long ride.
distance = int(input())
price = 14 if distance <= 10 else 9
print(max(80, 45 + price * distance), "kr")
