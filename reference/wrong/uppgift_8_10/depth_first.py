# runtime_error: Goes deep first, with no limit, and would take the first way that it finds.
def turns(p):
    for i in 0, 1, 3, 4:
        yield p[:i] + p[i + 3] + p[i] + p[i + 2] + p[i + 4] + p[i + 1] + p[i + 5 :]
        yield p[:i] + p[i + 1] + p[i + 4] + p[i + 2] + p[i] + p[i + 3] + p[i + 5 :]


def search(position, moves):
    if position == "123456789":
        return moves
    seen.add(position)
    for turned in turns(position):
        if turned not in seen and (found := search(turned, moves + 1)) is not None:
            return found


seen = set()
print("Denna ställning kräver", search(input("Ställning: "), 0), "drag")
