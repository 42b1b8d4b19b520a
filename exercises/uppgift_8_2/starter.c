#include <stdio.h>

#define MAX 12

int n;
int column_taken[MAX], rising_taken[2 * MAX - 1], falling_taken[2 * MAX - 1];

void add_queen(int row) {
    for (int col = 0; col < n; col++) {
        int rising = row + col, falling = row - col + n - 1;
        if (!column_taken[col] && !rising_taken[rising] && !falling_taken[falling]) {
            column_taken[col] = rising_taken[rising] = falling_taken[falling] = 1;
            if (row < n - 1) add_queen(row + 1);
            column_taken[col] = rising_taken[rising] = falling_taken[falling] = 0;
        }
    }
}

int main(void) {
    printf("Brädets storlek: ");
    if (scanf("%d", &n) != 1) return 1;
    add_queen(0);
    /* TODO: count the calls of add_queen, and print how many they were */
    return 0;
}
