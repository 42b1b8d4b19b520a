/* Breadth first. A position's rank among all 9! orders is its place in the table of distances. */
#include <stdio.h>
#include <string.h>

#define POSITIONS 362880

static char queue[POSITIONS][10];
static char moves_plus_one[POSITIONS];

static int rank(const char *position) {
    int result = 0;
    for (int i = 0; i < 9; i++) {
        result *= 9 - i;
        for (int j = i + 1; j < 9; j++) result += position[j] < position[i];
    }
    return result;
}

int main(void) {
    static const int corners[] = {0, 1, 3, 4}, ring[] = {0, 1, 4, 3};
    printf("Ställning (siffrorna 1-9): ");
    if (scanf("%9s", queue[0]) != 1) return 1;
    moves_plus_one[rank(queue[0])] = 1;
    for (int head = 0, tail = 1; !moves_plus_one[0]; head++) {
        int moves = moves_plus_one[rank(queue[head])];
        for (int move = 0; move < 8; move++) {
            int corner = corners[move / 2], step = move % 2 ? 1 : 3;
            char turned[10];
            strcpy(turned, queue[head]);
            for (int i = 0; i < 4; i++)
                turned[corner + ring[(i + step) % 4]] = queue[head][corner + ring[i]];
            char *known = &moves_plus_one[rank(turned)];
            if (!*known) {
                *known = moves + 1;
                strcpy(queue[tail++], turned);
            }
        }
    }
    printf("Denna stallning kraver %d drag\n", moves_plus_one[0] - 1);
    return 0;
}
