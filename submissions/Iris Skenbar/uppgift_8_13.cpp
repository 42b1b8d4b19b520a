#include <iostream>
#include <map>
#include <queue>

using Point = std::pair<int, int>;

static int walksHome(Point start) {
    const Point walks[] = {{0, 8}, {0, -3}, {5, 0}, {-6, 0}};
    std::map<Point, int> distance{{start, 0}};
    std::queue<Point> open;
    for (open.push(start); open.front() != Point{0, 0}; open.pop()) {
        const Point here = open.front();
        const int next = distance[here] + 1;
        for (const Point &walk : walks) {
            const Point there{here.first + walk.first, here.second + walk.second};
            if (distance.emplace(there, next).second) open.push(there);
        }
    }
    return distance[{0, 0}];
}

int main() {
    Point start;
    std::cout << "Start x: ";
    std::cin >> start.first;
    std::cout << "Start y: ";
    std::cin >> start.second;
    std::cout << "Det krävs minst " << walksHome(start) << " små promenader" << std::endl;
}
