n = int(input("Brädets storlek: "))
k = int(input("Anrop att visa: "))


def search(row, ld, rd):
    pass  # TODO: count the call, print it if it is among the first k, and search on


search(0, 0, 0)
# TODO: print the number of solutions and the number of calls
