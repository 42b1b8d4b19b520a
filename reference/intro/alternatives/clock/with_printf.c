#include <stdio.h>

int main(void) {
    int total;
    printf("Seconds: ");
    scanf("%d", &total);
    printf("%d h %d min %d s\n", total / 3600, total / 60 % 60, total % 60);
    return 0;
}
