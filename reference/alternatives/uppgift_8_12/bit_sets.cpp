// Backtracking with sets of nodes as bits.
#include <fstream>
#include <iostream>

int n;
unsigned neighbours[20];

long tours(int node, unsigned left) {
    if (!left) return node == n;
    long count = 0;
    for (int next = 1; next <= n; next++)
        if (neighbours[node] & left & 1u << next) count += tours(next, left ^ 1u << next);
    return count;
}

int main() {
    std::cout << "Läser grafen från filen...\n";
    std::ifstream file("UPPG6.DAT");
    int m;
    file >> n >> m;
    for (int a, b; m-- && file >> a >> b;) {
        neighbours[a] |= 1u << b;
        neighbours[b] |= 1u << a;
    }
    unsigned all_but_first = (1u << (n + 1)) - 4;
    std::cout << tours(1, all_but_first) << '\n';
}
