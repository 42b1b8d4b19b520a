# wrong_answer: Swaps “Too high” and “Too low”.
import random

secret = random.randint(1, 100)
count = 1
while (guess := int(input("Guess: "))) != secret:
    print("Too low" if guess > secret else "Too high")
    count += 1
print("Correct", count)
