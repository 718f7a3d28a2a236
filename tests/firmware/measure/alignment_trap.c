/* Linked with --wrap=board_init, this makes every unaligned access of a Cortex-M4 a fault. */
#include <stdint.h>

#define CONFIGURATION_AND_CONTROL (*(volatile uint32_t *)0xE000ED14)
enum { UNALIGN_TRP = 1 << 3 };

void __real_board_init(void);
void __wrap_board_init(void);

void __wrap_board_init(void) {
    CONFIGURATION_AND_CONTROL |= UNALIGN_TRP;
    __real_board_init();
}
