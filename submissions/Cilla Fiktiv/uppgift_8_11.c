#include <stdio.h>
#include <stdlib.h>

struct stad {
    int nr, besokt;
    struct stad *vag[3];
};

struct stad *alla[21];
int n, resa[20];

int res(struct stad *s, int steg)
{
    int i;

    resa[steg] = s->nr;
    if (steg == n - 1)
        return 1;
    s->besokt = 1;
    for (i = 0; i < 3; i++)
        if (!s->vag[i]->besokt && res(s->vag[i], steg + 1))
            return 1;
    s->besokt = 0;
    return 0;
}

int main(void)
{
    int i, j, till;
    FILE *fil = fopen("uppg5.dat", "rt");

    fscanf(fil, "%d", &n);
    for (i = 1; i <= n; i++) {
        alla[i] = calloc(1, sizeof(struct stad));
        alla[i]->nr = i;
    }
    for (i = 1; i <= n; i++)
        for (j = 0; j < 3; j++) {
            fscanf(fil, "%d", &till);
            alla[i]->vag[j] = alla[till];
        }
    res(alla[1], 0);
    printf("Resan:");
    for (i = 0; i < n; i++)
        printf(" %d", resa[i]);
    printf("\n");
    return 0;
}
