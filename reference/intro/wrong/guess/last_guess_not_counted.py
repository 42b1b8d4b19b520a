# wrong_answer: Does not count the right guess.
import random

secret = random.randint(1, 100)
count = 0
while (guess := int(input("Guess: "))) != secret:
    print("Too high" if guess > secret else "Too low")
    count += 1
print("Correct", count)
