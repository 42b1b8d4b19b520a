/* Breadth first, in a table. The walks can be taken in an order that stays inside it. */
#include <stdio.h>
#include <stdlib.h>

#define REACH 60
#define SIDE (2 * REACH + 1)

static const int DX[] = {0, 0, 5, -6}, DY[] = {8, -3, 0, 0};
static struct { int x, y, walks; } queue[SIDE * SIDE];
static char visited[SIDE][SIDE];

int main(void) {
    int head = 0, tail = 1;
    printf("Start x (-50..50): ");
    if (scanf("%d", &queue[0].x) != 1) return 1;
    printf("Start y (-50..50): ");
    if (scanf("%d", &queue[0].y) != 1) return 1;
    visited[queue[0].x + REACH][queue[0].y + REACH] = 1;
    for (; queue[head].x || queue[head].y; head++)
        for (int i = 0; i < 4; i++) {
            int x = queue[head].x + DX[i], y = queue[head].y + DY[i];
            if (abs(x) > REACH || abs(y) > REACH || visited[x + REACH][y + REACH]) continue;
            visited[x + REACH][y + REACH] = 1;
            queue[tail].x = x;
            queue[tail].y = y;
            queue[tail++].walks = queue[head].walks + 1;
        }
    printf("Det krävs minst %d små promenader\n", queue[head].walks);
    return 0;
}
