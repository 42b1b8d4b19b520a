#include <stdio.h>

/* North, south, east and west, as changes of x and y. */
const int DX[4] = {0, 0, 5, -6};
const int DY[4] = {8, -3, 0, 0};

int main(void) {
    int x, y;
    printf("Start x : ");
    if (scanf("%d", &x) != 1) return 1;
    printf("Start y : ");
    if (scanf("%d", &y) != 1) return 1;

    int walks = 0;
    /* TODO: search breadth first for the fewest walks from (x, y) to (0, 0). */

    printf("Det krävs minst %d små promenader\n", walks);
    return 0;
}
