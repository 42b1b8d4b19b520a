"""Uppgift 8.9: Triangle solitaire."""

TRIPLES = "ABD BDG DGK CEH EHL FIM ACF CFJ FJO BEI EIN DHM DEF GHI HIJ KLM LMN MNO".split()
JUMPS = TRIPLES + [triple[::-1] for triple in TRIPLES]


def play(occupied, history):
    """Extend history until one marble remains; report whether that was possible."""
    if len(occupied) == 1:
        return True
    for source, middle, target in JUMPS:
        if source in occupied and middle in occupied and target not in occupied:
            occupied ^= {source, middle, target}
            history.append(source + target)
            if play(occupied, history):
                return True
            history.pop()
            occupied ^= {source, middle, target}
    return False


if __name__ == "__main__":
    hole = input("Empty hole: ").strip().upper()
    solution = []
    play(set("ABCDEFGHIJKLMNO") - {hole}, solution)
    print(", ".join(solution))
