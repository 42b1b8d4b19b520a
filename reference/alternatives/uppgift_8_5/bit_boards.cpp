// The statement's three ideas on a bit board, with the directions in their least lucky order.
#include <cstdint>
#include <iostream>
#include <unordered_set>
#include <utility>

using Board = std::uint64_t;
static Board holes, start, allowed, found;
static std::unordered_set<Board> searched;

static Board bit(int r, int c) { return r < 0 || r > 6 || c < 0 || c > 6 ? 0 : 1ULL << (7 * r + c); }

static Board image(Board board, int symmetry) {
    Board result = 0;
    for (int i = 0; i < 49; i++) {
        int r = symmetry & 1 ? 6 - i / 7 : i / 7, c = symmetry & 2 ? 6 - i % 7 : i % 7;
        if (symmetry & 4) std::swap(r, c);
        if (board >> i & 1) result |= bit(r, c);
    }
    return result;
}

// The colours are 1, 2 and 3, so that any three in a line cancel under exclusive or.
static int colours(Board board) {
    int sum = 0;
    for (int i = 0; i < 49; i++)
        if (board >> i & 1) sum ^= ((i / 7 + i % 7) % 3 + 1) * 4 + (i / 7 - i % 7 + 6) % 3 + 1;
    return sum;
}

static void search(Board board) {
    static const int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    if (found == allowed || !searched.insert(board).second) return;
    if (!(board & (board - 1)))
        for (int symmetry = 0; symmetry < 8; symmetry++)
            if (image(start, symmetry) == start) found |= image(board, symmetry);
    for (int r = 0; r < 7; r++)
        for (int c = 0; c < 7; c++)
            for (const auto &step : steps) {
                Board from = bit(r, c), over = bit(r + step[0], c + step[1]);
                Board to = bit(r + 2 * step[0], c + 2 * step[1]);
                if (board & from && board & over && holes & ~board & to)
                    search(board ^ from ^ over ^ to);
            }
}

int main() {
    std::cout << "Mata in 7 rader: ";
    char sign;
    for (int i = 0; i < 49 && std::cin >> sign; i++) {
        holes |= Board(sign != '.') << i;
        start |= Board(sign == 'x') << i;
    }
    for (int i = 0; i < 49; i++)
        if (colours(1ULL << i) == colours(start)) allowed |= holes & 1ULL << i;
    search(start);
    for (int i = 48; i >= 0; i--)
        if (found >> i & 1) std::cout << "rad " << i / 7 + 2 << ", kolumn " << i % 7 + 2 << "\n";
    if (!found) std::cout << "INGEN\n";
}
