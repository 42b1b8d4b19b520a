#include <stdio.h>

#define MITT 400

struct punkt { int x, y, steg; } ko[200000];
char besokt[2 * MITT][2 * MITT];
int forst, sist;

void lagg_till(int x, int y, int steg)
{
    if (besokt[x + MITT][y + MITT])
        return;
    besokt[x + MITT][y + MITT] = 1;
    ko[sist].x = x;
    ko[sist].y = y;
    ko[sist].steg = steg;
    sist++;
}

int main(void)
{
    struct punkt p;
    printf("Start x : ");
    scanf("%d", &p.x);
    printf("Start y : ");
    scanf("%d", &p.y);
    lagg_till(p.x, p.y, 0);
    for (p = ko[forst++]; p.x != 0 || p.y != 0; p = ko[forst++]) {
        lagg_till(p.x, p.y + 8, p.steg + 1);
        lagg_till(p.x, p.y - 3, p.steg + 1);
        lagg_till(p.x + 5, p.y, p.steg + 1);
        lagg_till(p.x - 6, p.y, p.steg + 1);
    }
    printf("Det krävs minst %d små promenader\n", p.steg);
    return 0;
}
