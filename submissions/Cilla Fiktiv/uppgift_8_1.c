#include <stdio.h>

int n, antal, dam[10], kol[10], d1[20], d2[20];

void skriv(void)
{
    int i, j;
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= n; j++)
            printf(dam[i] == j ? " D" : " .");
        printf("\n");
    }
    printf("\n");
    antal++;
}

void AddQueen(int r)
{
    int k;
    for (k = 1; k <= n; k++)
        if (!kol[k] && !d1[r + k] && !d2[r - k + n]) {
            dam[r] = k;
            kol[k] = d1[r + k] = d2[r - k + n] = 1;
            if (r == n) skriv(); else AddQueen(r + 1);
            kol[k] = d1[r + k] = d2[r - k + n] = 0;
        }
}

int main(void)
{
    printf("n ? ");
    scanf("%d", &n);
    AddQueen(1);
    printf("Antal lösningar: %d\n", antal);
    return 0;
}
