#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

class Queens {
public:
    explicit Queens(int size) : size(size) {}

    int printAll() {
        if (static_cast<int>(columns.size()) == size) {
            for (int column : columns)
                std::cout << std::string(size, '.').replace(column, 1, "D") << '\n';
            std::cout << '\n';
            return 1;
        }
        int count = 0;
        for (int column = 0; column < size; ++column) {
            if (attacked(column)) continue;
            columns.push_back(column);
            count += printAll();
            columns.pop_back();
        }
        return count;
    }

private:
    bool attacked(int column) const {
        int distance = columns.size();
        for (int other : columns) {
            if (other == column || std::abs(other - column) == distance) return true;
            --distance;
        }
        return false;
    }

    int size;
    std::vector<int> columns;
};

int main() {
    int n;
    std::cout << "Size of the board: ";
    std::cin >> n;
    const int count = Queens(n).printAll();
    std::cout << "Antal lösningar: " << count << std::endl;
}
