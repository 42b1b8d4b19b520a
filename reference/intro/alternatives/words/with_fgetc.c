#include <ctype.h>
#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("Usage: words FILE\n", stderr);
        return 2;
    }
    FILE *file = fopen(argv[1], "r");
    if (!file) {
        fprintf(stderr, "Cannot read %s\n", argv[1]);
        return 1;
    }
    int words = 0;
    for (int last = ' ', next; (next = fgetc(file)) != EOF; last = next)
        if (isspace(last) && !isspace(next))
            words++;
    fclose(file);
    printf("%d\n", words);
    return 0;
}
