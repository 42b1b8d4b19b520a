#include <stdio.h>

int ALLA, k, anrop, antal;

void prova(int row, int ld, int rd)
{
    int poss, p;
    if (++anrop <= k) printf("%d %d %d\n", row, ld, rd);
    if (row == ALLA) antal++;
    for (poss = ALLA & ~(row | ld | rd); poss; poss -= p) {
        p = poss & -poss;
        prova(row + p, (ld + p) << 1, (rd + p) >> 1);
    }
}

int main(void)
{
    int n;
    printf("n ? ");
    scanf("%d", &n);
    printf("k ? ");
    scanf("%d", &k);
    ALLA = (1 << n) - 1;
    prova(0, 0, 0);
    printf("Antal lösningar: %d\nAntal anrop: %d\n", antal, anrop);
    return 0;
}
