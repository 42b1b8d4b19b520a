#include <stdio.h>

int has_marble[15]; /* Hole A is 0, and hole O is 14. */
int from[13], to[13];

/* Fills in the moves from number `made` on. Returns 1 if they leave one marble. */
int solve(int made) {
    /* TODO: try each possible jump, go on from there, and undo it if it leads nowhere. */
    return made == 13;
}

int main(void) {
    char empty;
    printf("Tomt hål: ");
    if (scanf(" %c", &empty) != 1) return 1;
    for (int hole = 0; hole < 15; hole++) has_marble[hole] = 'A' + hole != empty;

    if (solve(0))
        for (int move = 0; move < 13; move++) printf("%c%c\n", 'A' + from[move], 'A' + to[move]);
    return 0;
}
