#include <fstream>
#include <iostream>
#include <string>
#include <vector>

using Chart = std::vector<std::string>;

bool sink(Chart& chart, std::size_t r, std::size_t c) {
    // Unsigned, so a step off the top or the left is out of range too.
    if (r >= chart.size() || c >= chart[r].size() || chart[r][c] != 'x') return false;
    chart[r][c] = 'o';
    sink(chart, r + 1, c);
    sink(chart, r - 1, c);
    sink(chart, r, c + 1);
    sink(chart, r, c - 1);
    return true;
}

int main() {
    std::string name;
    std::cout << "Map file: ";
    std::cin >> name;

    std::ifstream in(name);
    std::size_t rows, cols;
    in >> rows >> cols;
    Chart chart(rows);
    for (auto& line : chart) in >> line;

    int islands = 0;
    for (std::size_t r = 0; r < rows; ++r)
        for (std::size_t c = 0; c < cols; ++c) islands += sink(chart, r, c);
    std::cout << "Kartan har " << islands << (islands == 1 ? " ö" : " öar") << std::endl;
}
