bill = int(input("Bill: "))
friends = int(input("Friends: "))
# TODO: f"{x:.2f}" writes x with two decimals.
