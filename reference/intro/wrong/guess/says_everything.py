# wrong_answer: Gives every reply to every guess.
import random

secret = random.randint(1, 100)
count = 1
while int(input("Guess: ")) != secret:
    print("Too high Too low Correct")
    count += 1
print("Correct", count)
