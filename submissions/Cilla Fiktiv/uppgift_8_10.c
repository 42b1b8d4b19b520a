#include <stdio.h>

#define PLATSER 1000003

int sedda[PLATSER], ko[362880];
char djup[362880];
int tio[9] = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};

/* hashtabell: 1 om ställningen är ny */
int ny(int s)
{
    int i = s % PLATSER;
    while (sedda[i] && sedda[i] != s)
        i = (i + 1) % PLATSER;
    if (sedda[i])
        return 0;
    sedda[i] = s;
    return 1;
}

int vrid(int s, int h, int steg)
{
    int plats[4] = {h, h + 1, h + 4, h + 3};
    int i, t = s;
    for (i = 0; i < 4; i++)
        t += s / tio[plats[i]] % 10 * (tio[plats[(i + steg) % 4]] - tio[plats[i]]);
    return t;
}

int main(void)
{
    int forst = 0, sist = 1, h, steg;

    printf("Ställning: ");
    scanf("%d", &ko[0]);
    ny(ko[0]);
    for (; ko[forst] != 123456789; forst++)
        for (h = 0; h < 5; h++)
            for (steg = 1; steg < 4 && h != 2; steg += 2) {
                int t = vrid(ko[forst], h, steg);
                if (ny(t)) {
                    djup[sist] = djup[forst] + 1;
                    ko[sist++] = t;
                }
            }
    printf("Denna ställning kräver %d drag\n", djup[forst]);
    return 0;
}
