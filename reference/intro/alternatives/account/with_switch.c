#include <stdio.h>

static int ask(const char *question) {
    int number = 0;
    printf("%s", question);
    scanf("%d", &number);
    return number;
}

int main(void) {
    int balance = 0, amount;
    for (;;) {
        switch (ask("1) Deposit\n2) Withdraw\n3) Balance\n4) Quit\nChoice: ")) {
        case 1:
            balance += ask("Amount: ");
            break;
        case 2:
            amount = ask("Amount: ");
            if (amount > balance)
                puts("Not enough");
            else
                balance -= amount;
            break;
        case 3:
            printf("%d kr\n", balance);
            break;
        case 4:
            puts("Goodbye");
            return 0;
        default:
            puts("Unknown choice");
        }
    }
}
