#include <stdio.h>

int n;
int taken[7][7]; /* 1 for a grey or covered square. Rows and columns are counted from 0. */

int count_coverings(void) {
    /* TODO: cover the first free square in each possible way, and count on from there. */
    return 0;
}

int main(void) {
    int row, column;
    printf("Brädets sida, grå rutans rad och kolumn: ");
    if (scanf("%d %d %d", &n, &row, &column) != 3) return 1;

    taken[row - 1][column - 1] = 1;
    printf("Det finns %d lösningar\n", count_coverings());
    return 0;
}
