// The position is fifteen bits, so a move is one exclusive or and nothing needs undoing.
#include <iostream>
#include <string>

static const char* const LINES[] = {"abd", "bdg", "dgk", "ceh", "ehl", "fim", "acf", "cfj", "fjo",
                                    "bei", "ein", "dhm", "def", "ghi", "hij", "klm", "lmn", "mno"};

static int bit(char hole) { return 1 << (hole - 'a'); }

static bool solve(int marbles, const std::string& moves) {
    if ((marbles & (marbles - 1)) == 0) {
        std::cout << "List of moves\n" << moves.substr(2) << ".\n";
        return true;
    }
    for (const char* line : LINES)
        for (int end : {0, 2}) {
            char from = line[2 - end], to = line[end];
            int all = bit(from) | bit(line[1]) | bit(to);
            if ((marbles & all) == (all ^ bit(to)) &&
                solve(marbles ^ all, moves + ", " + from + " " + to))
                return true;
        }
    return false;
}

int main() {
    char empty;
    std::cout << "Empty hole: ";
    std::cin >> empty;
    return !solve(0x7fff ^ (1 << (empty - 'A')), "");
}
