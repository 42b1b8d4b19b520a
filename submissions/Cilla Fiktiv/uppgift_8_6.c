#include <stdio.h>

int k, ruta[14], lucka[25]; /* ruta 1 ligger på index 3 */

int sok(int nr)
{
    int d, i, hit = lucka[nr];
    if (nr == k * k + 2 * k) {
        for (i = 1; i <= k; i++)
            if (ruta[i + 2] != -1) return 0;
        return hit == k + 3;
    }
    for (d = 2; d >= -2; d--)
        if (ruta[hit - d] * d > 0) {
            ruta[hit] = ruta[hit - d]; ruta[hit - d] = 0;
            lucka[nr + 1] = hit - d;
            if (sok(nr + 1)) return 1;
            ruta[hit - d] = ruta[hit]; ruta[hit] = 0;
        }
    return 0;
}

int main(void)
{
    int i;
    printf("k ? ");
    scanf("%d", &k);
    for (i = 1; i <= k; i++) { ruta[i + 2] = 1; ruta[k + i + 3] = -1; }
    lucka[0] = k + 3;
    sok(0);
    for (i = 0; i < k * k + 2 * k; i++) printf("%d-%d ", lucka[i + 1] - 2, lucka[i] - 2);
    printf("\n");
    return 0;
}
