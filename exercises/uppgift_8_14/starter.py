n = int(input("Antal våningar : "))
up = int(input("Upp : "))
down = int(input("Ner : "))
goal = int(input("Till våning : "))

presses = None
# TODO: find the fewest presses from floor 1 to the goal. Leave None if there is no way.

if presses is None:
    print("Omöjligt")
else:
    print(f"Det krävs {presses} knapptryckningar")
