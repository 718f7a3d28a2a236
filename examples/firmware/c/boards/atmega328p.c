/* An ATmega328P at 16 MHz, as on an Arduino Uno. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

#include "board.h"

void board_init(void) {
    UBRR0 = 0; /* 1,000,000 baud */
    UCSR0B = _BV(TXEN0);
}

void board_put(char character) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = (uint8_t)character;
}

void board_exit(void) {
    cli();
    sleep_mode();
}
