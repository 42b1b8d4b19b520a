#include <stdio.h>

int ask(const char *question) {
    int answer = 0;
    printf("%s : ", question);
    return scanf("%d", &answer) == 1 ? answer : 0;
}

int n, up, down, goal;

int main(void) {
    n = ask("Antal våningar");
    up = ask("Upp");
    down = ask("Ner");
    goal = ask("Till våning");

    int presses = -1;
    /* TODO: find the fewest presses from floor 1 to the goal. Leave -1 if there is no way. */

    if (presses < 0)
        printf("Omöjligt\n");
    else
        printf("Det krävs %d knapptryckningar\n", presses);
    return 0;
}
