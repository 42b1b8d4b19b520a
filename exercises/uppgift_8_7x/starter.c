#include <stdio.h>

int n, m;
char chart[6][7]; /* chart[row][column] is 'x' for land and 'o' for water. */
int fewest, filled, filled_row[4], filled_column[4]; /* The best so far, counted from 0. */

void find_best_filling(void) {
    /* TODO: try the ways to fill at most four squares, and count the islands as in 8.7. */
}

int main(void) {
    char name[100];
    FILE *file;
    printf("Filens namn: ");
    if (scanf("%99s", name) != 1 || !(file = fopen(name, "r"))) return 1;
    if (fscanf(file, "%d %d", &n, &m) != 2) return 1;
    for (int row = 0; row < n; row++)
        if (fscanf(file, "%6s", chart[row]) != 1) return 1;
    fclose(file);

    find_best_filling();
    printf("Kartan har %d öar\n", fewest);
    for (int i = 0; i < filled; i++) printf("%d %d\n", filled_row[i] + 1, filled_column[i] + 1);
    return 0;
}
