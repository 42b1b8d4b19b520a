// The book's search, where each call returns the size of its own subtree.
#include <iostream>
#include <vector>

static int n;
static std::vector<char> column, rising, falling;

static long addQueen(int row) {
    long calls = 1;
    for (int col = 0; col < n; col++) {
        char &c = column[col], &r = rising[row + col], &f = falling[row - col + n];
        if (c || r || f) continue;
        c = r = f = true;
        if (row + 1 < n) calls += addQueen(row + 1);
        c = r = f = false;
    }
    return calls;
}

int main() {
    std::cout << "Ange n (1-12): ";
    std::cin >> n;
    column = rising = falling = std::vector<char>(2 * n);
    std::cout << addQueen(0) << std::endl;
}
