balance = 0
while True:
    choice = input("1 deposit, 2 withdraw, 3 balance, 4 quit: ")
    # TODO: Carry out the choice.
