/* A board for the example toy on a PC. Each of 1, 2 and 3 on standard input is a press, and each
 * light that comes on is printed: G, R, or B for both. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define GREEN 1
#define RED 2

#define board_start()
#define pause()

static uint8_t buttons(void) {
    static unsigned polls;
    int key;
    if (polls++ % 2 == 0) {
        return 0;
    }
    if ((key = getchar()) == EOF) {
        exit(0);
    }
    putchar(' ');
    return (uint8_t)(1 << (key - '1'));
}

static void lights(uint8_t on) {
    if (on != 0) {
        putchar(" GRB"[on]);
    }
}
