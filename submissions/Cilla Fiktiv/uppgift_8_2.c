#include <stdio.h>
#include <stdlib.h>

int n, dam[13];
long anrop;

void AddQueen(int r)
{
    int k, i;
    anrop++;
    for (k = 1; k <= n; k++) {
        for (i = 1; i < r && dam[i] != k && abs(dam[i] - k) != r - i; i++)
            ;
        dam[r] = k;
        if (i == r && r < n) AddQueen(r + 1);
    }
}

int main(void)
{
    printf("n ? ");
    scanf("%d", &n);
    AddQueen(1);
    printf("Antal anrop: %ld\n", anrop);
    return 0;
}
