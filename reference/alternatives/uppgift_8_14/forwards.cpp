// Breadth first from floor 1.
#include <iostream>
#include <queue>
#include <vector>

int ask(const char *question) {
    int answer;
    std::cout << question << " (1-1000): ";
    std::cin >> answer;
    return answer;
}

int main() {
    int floors = ask("Våningar"), up = ask("Upp"), down = ask("Ner"), goal = ask("Mål");
    std::vector<int> presses(floors + 1, -1);
    std::queue<int> queue;
    presses[1] = 0;
    for (queue.push(1); !queue.empty(); queue.pop())
        for (int next : {queue.front() + up, queue.front() - down})
            if (next >= 1 && next <= floors && presses[next] < 0) {
                presses[next] = presses[queue.front()] + 1;
                queue.push(next);
            }
    if (presses[goal] < 0)
        std::cout << "Omöjligt\n";
    else
        std::cout << presses[goal] << '\n';
}
