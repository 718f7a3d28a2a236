/* Text over the UART, without printf. */
#ifndef PRINT_H
#define PRINT_H

#include <stdint.h>

void print(const char *text);

/* Each prints `before`, then the number. */
void print_unsigned(char before, uint64_t number);
void print_signed(char before, int32_t number);

/* Reports a status other than PLYWISE_OK with its line, and ends the program. */
#define REQUIRE(call) require_at(__LINE__, call)
void require_at(uint16_t line, int32_t status);

#endif
