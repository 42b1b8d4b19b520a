distance = int(input("Kilometres: "))
# TODO: Work out the fare, with if and else.
