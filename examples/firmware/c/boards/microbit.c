/* The UART of the BBC micro:bit V1's nRF51, on the pin that leads to USB. */
#include "board.h"

#define UART(offset) (*(volatile uint32_t *)(0x40002000 + (offset)))
enum { START_TX = 0x008, TX_READY = 0x11C, ENABLE = 0x500, TX_PIN = 0x50C, TX = 0x51C, BAUD = 0x524 };

void board_init(void) {
    UART(TX_PIN) = 24;
    UART(BAUD) = 0x01D7E000; /* 115,200 */
    UART(ENABLE) = 4;
    UART(START_TX) = 1;
}

void board_put(char character) {
    UART(TX_READY) = 0;
    UART(TX) = (uint8_t)character;
    while (UART(TX_READY) == 0) {
    }
}
