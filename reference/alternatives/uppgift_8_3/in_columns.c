/* Prints the calls in aligned columns under a heading. */
#include <stdio.h>

static int all, shown, calls, solutions;

static void search(int row, int ld, int rd) {
    if (calls++ < shown) printf("%6d %8d %6d\n", row, ld, rd);
    solutions += row == all;
    for (int p = 1; p <= all; p <<= 1)
        if (!((row | ld | rd) & p)) search(row + p, (ld + p) << 1, (rd + p) >> 1);
}

int main(void) {
    int n;
    printf("n: ");
    if (scanf("%d", &n) != 1) return 1;
    printf("k: ");
    if (scanf("%d", &shown) != 1) return 1;
    all = (1 << n) - 1;
    printf("%6s %8s %6s\n", "row", "ld", "rd");
    search(0, 0, 0);
    printf("\nAntal lösningar : %d\nAntal anrop     : %d\n", solutions, calls);
    return 0;
}
