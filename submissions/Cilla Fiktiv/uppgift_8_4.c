#include <stdio.h>

char b[121];
int fran[32], steg[32], kulor;
int riktning[4] = {1, 11, -1, -11};

int spela(int nr)
{
    int i, j, s;
    if (nr == kulor - 1) return 1;
    for (i = 24; i <= 96; i++)
        for (j = 0; j < 4; j++) {
            s = riktning[j];
            if (b[i] == 'x' && b[i + s] == 'x' && b[i + 2 * s] == 'o') {
                b[i] = b[i + s] = 'o'; b[i + 2 * s] = 'x';
                fran[nr] = i; steg[nr] = s;
                if (spela(nr + 1)) return 1;
                b[i] = b[i + s] = 'x'; b[i + 2 * s] = 'o';
            }
        }
    return 0;
}

int main(void)
{
    FILE *fil = fopen("drag.txt", "wt");
    int i, j;
    for (i = 2; i <= 8; i++) scanf("%s", b + 11 * i + 2);
    for (i = 0; i < 121; i++) kulor += b[i] == 'x';
    spela(0);
    for (i = 0; i < kulor - 1; i++) {
        for (j = 0; j < 3; j++)
            fprintf(fil, "%d %d ", (fran[i] + j * steg[i]) / 11, (fran[i] + j * steg[i]) % 11);
        fprintf(fil, "\n");
    }
    fclose(fil);
    return 0;
}
