/* The map is one 64-bit word, eight bits to a row, and an island grows by shifts. */
#include <stdint.h>
#include <stdio.h>

static uint64_t water, best;
static int fewest = 99;

static int count(uint64_t land) {
    int islands = 0;
    for (; land; islands++) {
        uint64_t front = land & -land;
        while (front) {
            land ^= front;
            front = (front << 1 | front >> 1 | front << 8 | front >> 8) & land;
        }
    }
    return islands;
}

static void search(uint64_t land, uint64_t choices, int left) {
    int islands = count(land);
    if (islands < fewest) fewest = islands, best = land & water;
    for (; left && choices; choices &= choices - 1)
        search(land | (choices & -choices), choices & (choices - 1), left - 1);
}

int main(void) {
    char name[100], sign;
    int n, m;
    uint64_t land = 0;
    printf("File: ");
    FILE *file = scanf("%99s", name) == 1 ? fopen(name, "r") : NULL;
    if (!file || fscanf(file, "%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n * m && fscanf(file, " %c", &sign) == 1; i++)
        *(sign == 'x' ? &land : &water) |= UINT64_C(1) << (i / m * 8 + i % m);
    search(land, water, 4);
    printf("%d\n", fewest);
    for (int bit = 63; bit >= 0; bit--)
        if (best >> bit & 1) printf("%d,%d\n", bit / 8 + 1, bit % 8 + 1);
    return 0;
}
