#include <stdio.h>

int k;
char tiles[10]; /* tiles[1] is square 1 */

int main(void) {
    printf("Brickor av varje färg: ");
    if (scanf("%d", &k) != 1) return 1;
    for (int square = 1; square <= 2 * k + 1; square++)
        tiles[square] = square <= k ? 'B' : square == k + 1 ? '_' : 'W';
    /* TODO: search for the moves that swap the colours, and print them */
    return 0;
}
