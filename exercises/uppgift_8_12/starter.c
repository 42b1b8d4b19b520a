#include <stdio.h>

int n, m;
int edges[100][2];

int main(void) {
    FILE *file = fopen("UPPG6.DAT", "r");
    if (!file || fscanf(file, "%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < m; i++)
        if (fscanf(file, "%d %d", &edges[i][0], &edges[i][1]) != 2) return 1;
    fclose(file);

    int tours = 0;
    /* TODO: count the paths from node 1 to node n that visit every node once. */

    printf("Det finns %d turer\n", tours);
    return 0;
}
