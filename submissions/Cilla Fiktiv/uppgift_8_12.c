#include <stdio.h>

int n, antal;
int graf[20][20], besokt[20];

void solve(int nod, int djup)
{
    int i;
    if (nod == n) {
        if (djup == n)
            antal++;
        return;
    }
    besokt[nod] = 1;
    for (i = 1; i <= n; i++)
        if (graf[nod][i] && !besokt[i])
            solve(i, djup + 1);
    besokt[nod] = 0;
}

int main(void)
{
    int m, a, b;
    FILE *infil = fopen("UPPG6.DAT", "rt");
    fscanf(infil, "%d %d", &n, &m);
    while (m-- > 0) {
        fscanf(infil, "%d %d", &a, &b);
        graf[a][b] = graf[b][a] = 1;
    }
    fclose(infil);
    solve(1, 1);
    printf("Det finns %d turer\n", antal);
    return 0;
}
