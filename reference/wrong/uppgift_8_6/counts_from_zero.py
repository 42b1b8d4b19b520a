# wrong_answer: Numbers the squares from 0.
k = int(input("k: "))
tiles = [1] * k + [0] + [-1] * k
goal = tiles[::-1]
moves = []


def solve(gap):
    if len(moves) == k * k + 2 * k:
        return tiles == goal
    for start in (gap - 1, gap - 2, gap + 1, gap + 2):
        if 0 <= start < len(tiles) and tiles[start] * (gap - start) > 0:
            tiles[start], tiles[gap] = tiles[gap], tiles[start]
            moves.append((start, gap))
            if solve(start):
                return True
            moves.pop()
            tiles[start], tiles[gap] = tiles[gap], tiles[start]
    return False


solve(k)
for start, target in moves:
    print(start, target)
