#include <stdio.h>

int ledig[9][9], n, antal;
int bit[4][4] = {{0, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 0, 1, -1}};

void lagg(int plats)
{
    int r = plats / n + 1, k = plats % n + 1, i;

    if (plats == n * n) {
        antal++;
        return;
    }
    if (!ledig[r][k]) {
        lagg(plats + 1);
        return;
    }
    for (i = 0; i < 4; i++) {
        int *a = &ledig[r + bit[i][0]][k + bit[i][1]];
        int *b = &ledig[r + bit[i][2]][k + bit[i][3]];
        if (*a && *b) {
            ledig[r][k] = *a = *b = 0;
            lagg(plats + 1);
            ledig[r][k] = *a = *b = 1;
        }
    }
}

int main(void)
{
    int rad, kol, i;

    printf("Storlek: ");
    scanf("%d", &n);
    printf("Rad: ");
    scanf("%d", &rad);
    printf("Kolumn: ");
    scanf("%d", &kol);
    for (i = 0; i < n * n; i++)
        ledig[i / n + 1][i % n + 1] = 1;
    ledig[rad][kol] = 0;
    lagg(0);
    printf("Det finns %d lösningar\n", antal);
    return 0;
}
