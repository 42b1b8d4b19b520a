distance = int(input("Kilometres: "))
fare = 45 + 14 * distance
if distance > 10:
    fare = 45 + 14 * 10 + 9 * (distance - 10)
print("That will be", max(fare, 80), "kr, please.")
