import itertools
import random


def play(secret):
    print("I will say if your guess is too high, too low or correct.")
    for turn in itertools.count(1):
        print(f"Guess number {turn}?")
        guess = int(input())
        if guess == secret:
            return turn
        print(guess, "is too high." if guess > secret else "is too low.")


if __name__ == "__main__":
    turns = play(random.randint(1, 100))
    print("That is correct!")
    print("Turns:", turns)
