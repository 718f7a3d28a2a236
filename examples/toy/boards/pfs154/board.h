/* A Padauk PFS154 as it comes, on its slow clock. Buttons on PB0 to PB2, green on PB5 and red on PB6:
 * the 14-pin package has all of those. */
#include <stdint.h>

__sfr __at(0x03) CLKMD;
__sfr __at(0x0E) PBDIER;
__sfr __at(0x14) PB;
__sfr __at(0x15) PBC;
__sfr __at(0x16) PBPH;

#define WATCHDOG 0x02
#define BUTTONS 0x07
#define GREEN 0x20
#define RED 0x40

#define board_start() (CLKMD &= ~WATCHDOG, PBC = GREEN | RED, PBPH = BUTTONS, PBDIER = BUTTONS)
#define buttons() ((uint8_t)(~PB & BUTTONS))
#define lights(on) (PB = (on))

static void pause(void) {
    volatile uint16_t left = 1000;
    while (--left != 0) {
    }
}
