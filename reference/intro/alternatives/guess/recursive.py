import random
import sys


def ask(secret, count):
    guess = int(sys.stdin.readline())
    if guess == secret:
        print("CORRECT", count)
        sys.exit()
    print("TOO LOW" if guess < secret else "TOO HIGH")
    ask(secret, count + 1)


ask(random.randint(1, 100), 1)
