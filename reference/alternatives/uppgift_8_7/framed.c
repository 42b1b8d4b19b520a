/* A frame of zeros around the map stops the fill at the borders. */
#include <stdio.h>

static char map[21][22];

static int fill(int row, int column) {
    if (map[row][column] != 'x') return 0;
    map[row][column] = 'o';
    fill(row - 1, column);
    fill(row + 1, column);
    fill(row, column - 1);
    fill(row, column + 1);
    return 1;
}

int main(void) {
    char name[100];
    int n, m, islands = 0;
    printf("Fil: ");
    if (scanf("%99s", name) != 1) return 1;
    FILE *file = fopen(name, "r");
    if (!file || fscanf(file, "%d %d", &n, &m) != 2) return 1;
    for (int row = 1; row <= n; row++)
        if (fscanf(file, "%19s", &map[row][1]) != 1) return 1;
    for (int row = 1; row <= n; row++)
        for (int column = 1; column <= m; column++) islands += fill(row, column);
    printf("KARTAN HAR %d ÖAR\n", islands);
    return 0;
}
