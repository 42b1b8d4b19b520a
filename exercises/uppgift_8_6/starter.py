k = int(input("Brickor av varje färg: "))
tiles = ["B"] * k + ["_"] + ["W"] * k  # tiles[0] is square 1

# TODO: search for the moves that swap the colours, and print them
