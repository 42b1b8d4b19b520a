#include <stdio.h>
#include <stdlib.h>

struct city {
    int number;
    int visited;
    struct city *roads[3]; /* NULL for no road. */
};

/* Reads uppg5.dat. Returns city 1, and puts the number of cities in *n. */
struct city *init(int *n) {
    static struct city cities[21];
    FILE *file = fopen("uppg5.dat", "r");
    if (!file || fscanf(file, "%d", n) != 1) exit(1);
    for (int number = 1; number <= *n; number++) {
        cities[number].number = number;
        for (int road = 0, end; road < 3; road++) {
            if (fscanf(file, "%d", &end) != 1) exit(1);
            cities[number].roads[road] = end ? &cities[end] : NULL;
        }
    }
    fclose(file);
    return &cities[1];
}

/* Puts the numbers of all n cities in `route`, in the order visited. */
void find_route(struct city *start, int n, int route[]) {
    /* TODO: try each road in turn, and go back from dead ends. */
}

int main(void) {
    int n, route[20] = {0};
    struct city *start = init(&n);
    find_route(start, n, route);
    printf("Resan:");
    for (int i = 0; i < n; i++) printf(" %d", route[i]);
    printf("\n");
    return 0;
}
