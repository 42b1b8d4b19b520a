#include <stdio.h>

int n, k;

void search(int row, int ld, int rd) {
    /* TODO: count the call, print it if it is among the first k, and search on */
}

int main(void) {
    printf("Brädets storlek: ");
    if (scanf("%d", &n) != 1) return 1;
    printf("Anrop att visa: ");
    if (scanf("%d", &k) != 1) return 1;
    search(0, 0, 0);
    /* TODO: print the number of solutions and the number of calls */
    return 0;
}
