#include <stdio.h>

#define OKAND 9999

int n, u, d;
int tryck[1001];

void baklanges(int vaning, int antal)
{
    if (vaning < 1 || vaning > n || tryck[vaning] <= antal)
        return;
    tryck[vaning] = antal;
    baklanges(vaning - u, antal + 1);
    baklanges(vaning + d, antal + 1);
}

int main(void)
{
    int i, mal;
    printf("Våningar, upp, ner och mål : ");
    scanf("%d %d %d %d", &n, &u, &d, &mal);
    for (i = 1; i <= n; i++)
        tryck[i] = OKAND;
    baklanges(mal, 0);
    if (tryck[1] == OKAND)
        printf("Omöjligt\n");
    else
        printf("Det krävs %d knapptryckningar\n", tryck[1]);
    return 0;
}
