// wrong_answer: Divides whole numbers, and so loses the decimals.
#include <stdio.h>

int main(void) {
    int bill, friends;
    scanf("%d %d", &bill, &friends);
    printf("%.2f kr\n", bill / friends * 1.1);
    return 0;
}
