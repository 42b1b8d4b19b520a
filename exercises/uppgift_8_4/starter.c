#include <stdio.h>

/* Two squares of border on each side: the centre is board[5][5], and no jump leaves the array. */
char board[11][11];
int moves[31][6]; /* from row, from col, over row, over col, to row, to col */

int main(void) {
    for (int row = 2; row <= 8; row++)
        if (scanf("%7s", &board[row][2]) != 1) return 1;
    /* TODO: search for moves that leave one marble, and write them to drag.txt */
    return 0;
}
