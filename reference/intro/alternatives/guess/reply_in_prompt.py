from random import randint

secret = randint(1, 100)
guess = int(input("I am thinking of a number from 1 to 100. Guess: "))
count = 1
while guess != secret:
    count += 1
    if guess > secret:
        guess = int(input("Too high, try again: "))
    else:
        guess = int(input("Too low, try again: "))
print(f"Correct, after {count} guesses.")
