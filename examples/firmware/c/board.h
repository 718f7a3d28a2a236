/* All that the firmware needs of a board. To port it, write these in a file of your own. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

void board_init(void);

/* Sends a character over the UART. */
void board_put(char character);

/* Ends the program, and with it the emulator. */
void board_exit(void);

#endif
