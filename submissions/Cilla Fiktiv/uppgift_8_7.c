#include <stdio.h>

char karta[20][20];
int n, m;

void fyll(int r, int k)
{
    if (r < 0 || r >= n || k < 0 || k >= m || karta[r][k] != 'x')
        return;
    karta[r][k] = '*';
    fyll(r, k + 1);
    fyll(r, k - 1);
    fyll(r + 1, k);
    fyll(r - 1, k);
}

int main(void)
{
    char namn[64];
    int r, k, antal = 0;
    FILE *fil;

    printf("Filnamn: ");
    scanf("%63s", namn);
    fil = fopen(namn, "rt");
    fscanf(fil, "%d %d", &n, &m);
    for (r = 0; r < n; r++)
        fscanf(fil, "%s", karta[r]);
    fclose(fil);

    for (r = 0; r < n; r++)
        for (k = 0; k < m; k++)
            if (karta[r][k] == 'x') {
                antal++;
                fyll(r, k);
            }
    printf("Kartan har %d öar\n", antal);
    return 0;
}
