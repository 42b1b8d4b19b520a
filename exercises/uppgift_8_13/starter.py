WALKS = [(0, 8), (0, -3), (5, 0), (-6, 0)]  # North, south, east and west, as changes of x and y.

x = int(input("Start x : "))
y = int(input("Start y : "))

walks = 0
# TODO: search breadth first for the fewest walks from (x, y) to (0, 0).

print(f"Det krävs minst {walks} små promenader")
