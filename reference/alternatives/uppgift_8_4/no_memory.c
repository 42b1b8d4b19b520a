/* In C, with the marbles taken row by row, the full board needs no memory of dead positions. */
#include <stdio.h>

static char board[11][11];
static int moves[31][6];

static int solve(int made, int needed) {
    static const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    if (made == needed) return 1;
    for (int r = 2; r <= 8; r++)
        for (int c = 2; c <= 8; c++)
            for (int d = 0; d < 4 && board[r][c] == 'x'; d++) {
                char *over = &board[r + down[d]][c + right[d]];
                char *to = &board[r + 2 * down[d]][c + 2 * right[d]];
                if (*over != 'x' || *to != 'o') continue;
                for (int step = 0; step < 3; step++) {
                    moves[made][2 * step] = r + step * down[d];
                    moves[made][2 * step + 1] = c + step * right[d];
                }
                board[r][c] = *over = 'o', *to = 'x';
                if (solve(made + 1, needed)) return 1;
                board[r][c] = *over = 'x', *to = 'o';
            }
    return 0;
}

int main(void) {
    int marbles = 0;
    for (int r = 2; r <= 8; r++) {
        printf("Rad %d: ", r);
        if (scanf("%7s", &board[r][2]) != 1) return 1;
        for (int c = 2; c <= 8; c++) marbles += board[r][c] == 'x';
    }
    FILE *file = fopen("drag.txt", "w");
    if (!file || !solve(0, marbles - 1)) return 1;
    for (int move = 0; move < marbles - 1; move++)
        for (int i = 0; i < 6; i++) fprintf(file, "%2d%s", moves[move][i], i == 5 ? "\n" : " ");
    return fclose(file);
}
