/* QEMU's RISC-V "virt" board, which loads the whole image into zeroed RAM. */
#include "board.h"

#define UART(offset) (*(volatile uint8_t *)(0x10000000 + (offset)))
#define POWER (*(volatile uint32_t *)0x100000)
enum { DATA = 0, LINE_STATUS = 5, TX_EMPTY = 0x20, POWER_OFF = 0x5555 };

__asm__(".section .start, \"ax\"\n.global start\nstart: la sp, _stack\n\tj main\n.text");

void board_init(void) {}

void board_put(char character) {
    while (!(UART(LINE_STATUS) & TX_EMPTY)) {
    }
    UART(DATA) = (uint8_t)character;
}

void board_exit(void) {
    POWER = POWER_OFF;
    for (;;) {
    }
}
