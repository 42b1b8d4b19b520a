distance = float(input())
fare = max(80.0, 45 + 9 * distance + 5 * min(distance, 10))
print(f"Fare: {fare:.2f} kr")
