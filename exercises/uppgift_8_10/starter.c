#include <stdio.h>

/* `position` holds the nine digits row by row. The goal is "123456789". */
int fewest_moves(char position[10]) {
    /* TODO: search for the shortest way to the goal. */
    return 0;
}

int main(void) {
    char position[10];
    printf("Ställning: ");
    if (scanf("%9s", position) != 1) return 1;
    printf("Denna ställning kräver %d drag\n", fewest_moves(position));
    return 0;
}
