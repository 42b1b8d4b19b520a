# wrong_answer: Compares text, in which “100” comes before “8”.
import random

secret = str(random.randint(1, 100))
count = 1
while (guess := input("Guess: ")) != secret:
    print("Too high" if guess > secret else "Too low")
    count += 1
print("Correct", count)
