/* Each city on the route points to the next, so that the links are the answer. */
#include <stdio.h>

static struct city {
    struct city *roads[3], *next;
} cities[21];

static int travel(struct city *here, int left) {
    for (int i = 0; left && i < 3; i++) {
        struct city *there = here->roads[i];
        if (there == cities || there->next) continue;
        here->next = there;
        if (travel(there, left - 1)) return 1;
    }
    here->next = NULL;
    return !left;
}

int main(void) {
    int n, end;
    FILE *file = fopen("UPPG5.DAT", "r");
    printf("Läser uppg5.dat ...\n");
    if (!file || fscanf(file, "%d", &n) != 1) return 1;
    for (int i = 0; i < 3 * n && fscanf(file, "%d", &end) == 1; i++)
        cities[i / 3 + 1].roads[i % 3] = &cities[end];
    travel(&cities[1], n - 1);
    printf("RESAN:\n");
    for (struct city *city = &cities[1]; city; city = city->next)
        printf("%3d\n", (int)(city - cities));
    return 0;
}
