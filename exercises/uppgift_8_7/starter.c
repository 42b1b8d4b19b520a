#include <stdio.h>

int n, m;
char grid[19][20]; /* grid[row][column] is 'x' for land and 'o' for water. */

int count_islands(void) {
    /* TODO: count the islands. */
    return 0;
}

int main(void) {
    char name[100];
    printf("Filens namn: ");
    if (scanf("%99s", name) != 1) return 1;

    FILE *file = fopen(name, "r");
    if (!file || fscanf(file, "%d %d", &n, &m) != 2) return 1;
    for (int row = 0; row < n; row++)
        if (fscanf(file, "%19s", grid[row]) != 1) return 1;
    fclose(file);

    printf("Kartan har %d öar\n", count_islands());
    return 0;
}
