"""Tries every game, and remembers nothing but where they end."""

print("Ställning (7 rader):")
board = [list(input()) for _ in range(7)]
ends: list[tuple[int, int]] = []


def sign(r: int, c: int) -> str:
    return board[r][c] if 0 <= r < 7 and 0 <= c < 7 else "."


def play(marbles: int) -> None:
    for r in range(7):
        for c in range(7):
            if board[r][c] != "x":
                continue
            if marbles == 1 and (r + 2, c + 2) not in ends:
                ends.append((r + 2, c + 2))
            for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                if sign(r + dr, c + dc) == "x" and sign(r + 2 * dr, c + 2 * dc) == "o":
                    board[r][c], board[r + dr][c + dc], board[r + 2 * dr][c + 2 * dc] = list("oox")
                    play(marbles - 1)
                    board[r][c], board[r + dr][c + dc], board[r + 2 * dr][c + 2 * dc] = list("xxo")


play(sum(line.count("x") for line in board))
print(f"Sista kulan kan hamna i {len(ends)} av 33 hål:")
for end in ends:
    print(end)
if not ends:
    print("ingen.")
