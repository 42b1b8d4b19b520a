#include <stdio.h>

int kula[5][5];
char drag[13][3];
int dr[6] = {0, 0, 1, -1, 1, -1};
int dk[6] = {1, -1, 0, 0, 1, -1};

char namn(int r, int k)
{
    return 'A' + r * (r + 1) / 2 + k;
}

int los(int nr)
{
    int r, k, i;

    if (nr == 13)
        return 1;
    for (r = 0; r < 5; r++)
        for (k = 0; k <= r; k++)
            for (i = 0; i < 6 && kula[r][k]; i++) {
                int r1 = r + dr[i], k1 = k + dk[i];
                int r2 = r1 + dr[i], k2 = k1 + dk[i];
                if (k2 < 0 || k2 > r2 || r2 > 4 || !kula[r1][k1] || kula[r2][k2])
                    continue;
                kula[r][k] = kula[r1][k1] = 0;
                kula[r2][k2] = 1;
                drag[nr][0] = namn(r, k);
                drag[nr][1] = namn(r2, k2);
                if (los(nr + 1))
                    return 1;
                kula[r][k] = kula[r1][k1] = 1;
                kula[r2][k2] = 0;
            }
    return 0;
}

int main(void)
{
    int r, k, i;
    char tomt;

    printf("Tomt hål: ");
    scanf(" %c", &tomt);
    for (r = 0; r < 5; r++)
        for (k = 0; k <= r; k++)
            kula[r][k] = namn(r, k) != tomt;
    los(0);
    for (i = 0; i < 13; i++)
        printf("%s ", drag[i]);
    printf("\n");
    return 0;
}
