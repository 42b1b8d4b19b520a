# wrong_answer: Chooses a new secret for each guess.
import random

count = 1
while (guess := int(input("Guess: "))) != (secret := random.randint(1, 100)):
    print("Too high" if guess > secret else "Too low")
    count += 1
print("Correct", count)
