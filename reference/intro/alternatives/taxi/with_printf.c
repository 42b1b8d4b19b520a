#include <stdio.h>

int main(void) {
    int distance;
    printf("How far? ");
    scanf("%d", &distance);
    int fare = distance <= 10 ? 45 + 14 * distance : 185 + 9 * (distance - 10);
    printf("Please pay %d kr\n", fare < 80 ? 80 : fare);
    return 0;
}
