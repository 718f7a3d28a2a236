/* An ATmega328P at 16 MHz, as on an Arduino Uno. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

#include "board.h"

void board_init(void) {
    UBRR0 = 0; /* 1,000,000 baud */
    UCSR0B = _BV(TXEN0);
    TCCR1B = _BV(CS12) | _BV(CS10); /* A tick for every 1,024 cycles. */
}

void board_put(char character) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = (uint8_t)character;
}

void board_exit(void) {
    cli();
    sleep_mode();
}

static uint16_t started;

void board_start_ticks(void) {
    started = TCNT1;
}

uint32_t board_ticks(void) {
    return (uint16_t)(TCNT1 - started);
}
