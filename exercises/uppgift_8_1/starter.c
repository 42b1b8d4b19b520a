#include <stdio.h>

#define MAX 9

int n;
int queens[MAX]; /* queens[row] is the column of that row's queen */
int column_taken[MAX], rising_taken[2 * MAX - 1], falling_taken[2 * MAX - 1];

void add_queen(int row) {
    for (int col = 0; col < n; col++) {
        int rising = row + col, falling = row - col + n - 1;
        if (!column_taken[col] && !rising_taken[rising] && !falling_taken[falling]) {
            queens[row] = col;
            column_taken[col] = rising_taken[rising] = falling_taken[falling] = 1;
            if (row == n - 1) {
                /* TODO: print the board and count it */
            } else {
                add_queen(row + 1);
            }
            column_taken[col] = rising_taken[rising] = falling_taken[falling] = 0;
        }
    }
}

int main(void) {
    printf("Brädets storlek: ");
    if (scanf("%d", &n) != 1) return 1;
    add_queen(0);
    /* TODO: print the number of solutions */
    return 0;
}
