#include <stdio.h>

int main(void) {
    int total;
    scanf("%d", &total);
    // TODO: / divides, and % gives what is left over.
    return 0;
}
