/* QEMU's RISC-V "virt" board, which loads the whole image into zeroed RAM. */
#include <stddef.h>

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

static uint32_t started;

static uint32_t instructions(void) {
    uint32_t count;
    __asm__ volatile(".option arch, +zicsr\n\tcsrr %0, minstret" : "=r"(count));
    return count;
}

void board_start_ticks(void) {
    started = instructions();
}

uint32_t board_ticks(void) {
    return instructions() - started;
}

/* The archive takes these two from the C library, and this compiler comes without one. */

void *memcpy(void *to, const void *from, size_t count) {
    while (count-- != 0) {
        ((volatile char *)to)[count] = ((const char *)from)[count];
    }
    return to;
}

void *memset(void *to, int byte, size_t count) {
    while (count-- != 0) {
        ((volatile char *)to)[count] = (char)byte;
    }
    return to;
}
