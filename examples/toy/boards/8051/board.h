/* An 8051 at 12 MHz, such as the AT89C2051. Buttons on P1.2 to P1.4, green on P1.6 and red on P1.7. */
#include <8051.h>
#include <stdint.h>

#define GREEN 0x40
#define RED 0x80

#define board_start()
#define buttons() ((uint8_t)(~P1 >> 2) & 0x07)
/* A pin can only sink current, so a 0 lights it. The other pins stay high, as inputs. */
#define lights(on) (P1 = (uint8_t) ~(on))

static void pause(void) {
    volatile uint16_t left = 15000;
    while (--left != 0) {
    }
}
