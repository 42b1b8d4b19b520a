#include <stdio.h>

char b[121], slut[121];
int riktning[4] = {1, 11, -1, -11};
long forsok;

void spela(int kulor)
{
    int i, j, s;
    if (++forsok > 20000) return; /* annars blir den aldrig klar med fullt bräde */
    for (i = 24; i <= 96; i++) {
        if (b[i] != 'x') continue;
        if (kulor == 1) slut[i] = 1;
        for (j = 0; j < 4; j++) {
            s = riktning[j];
            if (b[i + s] == 'x' && b[i + 2 * s] == 'o') {
                b[i] = b[i + s] = 'o'; b[i + 2 * s] = 'x';
                spela(kulor - 1);
                b[i] = b[i + s] = 'x'; b[i + 2 * s] = 'o';
            }
        }
    }
}

int main(void)
{
    int i, kulor = 0, hittade = 0;
    for (i = 2; i <= 8; i++) scanf("%s", b + 11 * i + 2);
    for (i = 0; i < 121; i++) kulor += b[i] == 'x';
    spela(kulor);
    for (i = 0; i < 121; i++)
        if (slut[i]) hittade = printf("%d %d\n", i / 11, i % 11);
    if (!hittade) printf("Ingen\n");
    return 0;
}
