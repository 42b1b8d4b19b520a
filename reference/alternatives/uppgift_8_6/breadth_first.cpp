// Breadth first over all moves, backwards too. After black's first move the shortest way is unique.
#include <iostream>
#include <map>
#include <queue>
#include <string>

int main() {
    int k;
    std::cout << "k (1-4): ";
    std::cin >> k;
    const std::string start = std::string(k, 'B') + "_" + std::string(k, 'W');
    const std::string goal(start.rbegin(), start.rend());
    std::map<std::string, std::string> movesTo{{start, ""}};
    std::queue<std::string> waiting;
    for (waiting.push(start); !movesTo.count(goal); waiting.pop()) {
        const std::string tiles = waiting.front();
        const int gap = tiles.find('_');
        for (int from = gap - 2; from <= gap + 2; from++) {
            if (from < 0 || from > 2 * k || (tiles == start && from > gap)) continue;
            std::string next = tiles;
            std::swap(next[from], next[gap]);
            const std::string move = std::to_string(from + 1) + "->" + std::to_string(gap + 1);
            if (movesTo.emplace(next, movesTo[tiles] + move + " ").second) waiting.push(next);
        }
    }
    std::cout << movesTo[goal] << "\n";
}
