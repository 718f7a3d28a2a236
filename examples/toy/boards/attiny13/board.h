/* An ATtiny13 as it comes, at 1.2 MHz. Buttons on PB0 to PB2, green on PB3 and red on PB4. */
#define F_CPU 1200000UL
#include <avr/io.h>
#include <stdint.h>
#include <util/delay.h>

#define BUTTONS 0x07
#define GREEN 0x08
#define RED 0x10

#define board_start() (DDRB = GREEN | RED)
#define buttons() ((uint8_t)(~PINB & BUTTONS))
/* The buttons' bits turn their pull-ups on. */
#define lights(on) (PORTB = (on) | BUTTONS)

static void pause(void) {
    _delay_ms(200);
}
