import random

secret = random.randint(1, 100)
# TODO: Ask for guesses until one is right.
