/* How a program on each emulator says that its number is EXPECTED. */
#include <stdint.h>

#if defined(__AVR__)
/* Sleeping ends simavr, so a wrong number is a time-out. */
#include <avr/interrupt.h>
#include <avr/sleep.h>
static int report(uint16_t digest) {
    while (digest != EXPECTED) {
    }
    cli();
    sleep_mode();
    return 0;
}
#elif defined(__SDCC)
/* The simulator takes commands at this address: print a character, and stop. */
static volatile __xdata __at(0xFFFF) char simulator;
static int report(uint16_t digest) {
    simulator = 'p';
    simulator = digest == EXPECTED ? '@' : '!';
    simulator = 's';
    return 0;
}
#elif defined(EXPECTED)
static int report(uint16_t digest) {
    return digest != EXPECTED;
}
#else
#include <stdio.h>
static int report(uint16_t digest) {
    printf("%u", digest);
    return 0;
}
#endif
