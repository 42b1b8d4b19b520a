// The free squares are bits, eight to a row. The unused eighth column keeps the rows apart.
#include <cstdint>
#include <iostream>

static int count(std::uint64_t free) {
    if (!free) return 1;
    const std::uint64_t first = free & -free;
    int total = 0;
    for (std::uint64_t shape : {0x103, 0x203, 0x301, 0x181}) {
        const std::uint64_t piece = shape * first;
        if ((free & piece) == piece) total += count(free ^ piece);
    }
    return total;
}

static int ask(const char* question) {
    int value = 0;
    std::cout << question << " ";
    std::cin >> value;
    return value;
}

int main() {
    const int n = ask("Side (2-7)?"), row = ask("Row?"), column = ask("Column?");
    std::uint64_t free = 0;
    for (int r = 1; r <= n; ++r)
        for (int c = 1; c <= n; ++c)
            if (r != row || c != column) free |= std::uint64_t{1} << (8 * (r - 1) + c - 1);
    std::cout << count(free) << "\n";
}
