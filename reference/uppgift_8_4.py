"""Uppgift 8.4: play solitaire down to one marble, and save the moves in drag.txt."""

Hole = tuple[int, int]
Jump = tuple[Hole, Hole, Hole]
"""From, over and to."""

DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def solve(lines: list[str]) -> list[Jump]:
    board = {(r, c): sign for r, line in enumerate(lines, 2) for c, sign in enumerate(line, 2)}
    # Marble by marble, row by row: with other orders the full board can take minutes.
    jumps = [
        ((r, c), (r + down, c + right), (r + 2 * down, c + 2 * right))
        for r, c in board
        for down, right in DIRECTIONS
    ]
    game: list[Jump] = []
    dead: set[str] = set()

    def search(marbles: int) -> bool:
        if marbles == 1:
            return True
        position = "".join(board.values())
        if position in dead:
            return False
        for start, over, target in jumps:
            if board[start] == "x" and board.get(over) == "x" and board.get(target) == "o":
                board[start], board[over], board[target] = "o", "o", "x"
                game.append((start, over, target))
                if search(marbles - 1):
                    return True
                game.pop()
                board[start], board[over], board[target] = "x", "x", "o"
        dead.add(position)
        return False

    search("".join(lines).count("x"))
    return game


def main() -> None:
    game = solve([input() for _ in range(7)])
    with open("drag.txt", "w") as file:
        for start, over, target in game:
            print(*start, *over, *target, file=file)


if __name__ == "__main__":
    main()
