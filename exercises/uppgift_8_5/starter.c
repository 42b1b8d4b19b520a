#include <stdio.h>

/* Two squares of border on each side: the centre is board[5][5], and no jump leaves the array. */
char board[11][11];

int main(void) {
    for (int row = 2; row <= 8; row++)
        if (scanf("%7s", &board[row][2]) != 1) return 1;
    /* TODO: find every hole where the last marble can end, and print them, or "Ingen" */
    return 0;
}
