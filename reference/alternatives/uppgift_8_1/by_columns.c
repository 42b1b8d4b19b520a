/* Fills the board column by column, so the solutions come in another order. */
#include <stdio.h>
#include <stdlib.h>

static int n, row_of[9];

static int is_safe(int col, int row) {
    for (int left = 0; left < col; left++)
        if (row_of[left] == row || abs(row_of[left] - row) == col - left) return 0;
    return 1;
}

static int place(int col) {
    int found = 0;
    if (col == n) {
        for (int r = 0; r < n; r++, putchar('\n'))
            for (int c = 0; c < n; c++) printf("%c ", row_of[c] == r ? 'D' : '.');
        return 1;
    }
    for (int row = 0; row < n; row++)
        if (is_safe(col, row)) {
            row_of[col] = row;
            found += place(col + 1);
        }
    return found;
}

int main(void) {
    printf("Antal damer (1-9): ");
    if (scanf("%d", &n) != 1) return 1;
    printf("ANTAL LÖSNINGAR: %d.\n", place(0));
    return 0;
}
