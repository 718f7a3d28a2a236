#include <stdbool.h>
#include <stdint.h>

/* AVR copies constants to RAM unless it is told not to, and reads flash with other instructions. */
#ifdef __AVR__
#include <avr/pgmspace.h>
#define @NAME@_IN_FLASH_ PROGMEM
#ifdef __AVR_HAVE_ELPM__
#define @NAME@_READ_(width, table, index) \
    pgm_read_##width##_far(pgm_get_far_address(table) + (index) * sizeof table[0])
#else
#define @NAME@_READ_(width, table, index) pgm_read_##width(&table[index])
#endif
#else
#define @NAME@_IN_FLASH_
#define @NAME@_READ_(width, table, index) table[index]
#endif
