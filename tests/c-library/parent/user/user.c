#include <stdio.h>

int referee_best(unsigned pile);

int main(void) {
    printf("take %d\n", referee_best(15));
    return 0;
}
