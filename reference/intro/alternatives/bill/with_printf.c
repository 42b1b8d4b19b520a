#include <stdio.h>

int main(void) {
    int bill, friends;
    scanf("%d %d", &bill, &friends);
    printf("%d friends pay %.2f kr each\n", friends, bill * 1.1 / friends);
    return 0;
}
