/* The first UART of Arm's MPS2 board. */
#include "board.h"

#define UART(offset) (*(volatile uint32_t *)(0x40004000 + (offset)))
enum { DATA = 0x00, STATE = 0x04, CONTROL = 0x08, DIVIDER = 0x10, TX_FULL = 1, TX_ENABLE = 1 };

void board_init(void) {
    UART(DIVIDER) = 217; /* 115,200 baud at 25 MHz */
    UART(CONTROL) = TX_ENABLE;
}

void board_put(char character) {
    while (UART(STATE) & TX_FULL) {
    }
    UART(DATA) = (uint8_t)character;
}
