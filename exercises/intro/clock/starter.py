total = int(input("Seconds: "))
# TODO: // divides, and % gives what is left over.
