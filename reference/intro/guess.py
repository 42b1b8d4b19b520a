import random

secret = random.randint(1, 100)
guesses = 0
while True:
    guess = int(input("Your guess: "))
    guesses += 1
    if guess > secret:
        print("Too high")
    elif guess < secret:
        print("Too low")
    else:
        break
print("Correct! Guesses:", guesses)
