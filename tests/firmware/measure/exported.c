/* Folds many calls of three exported headers into one number. On a PC it prints that. On AVR it
 * sleeps, which ends simavr, only if the number is EXPECTED. */
#include "balls.h"
#include "deck.h"
#include "wide.h"

static uint32_t digest(void) {
    uint32_t sum = 0, roll = 1;
    for (int32_t step = 0; step < 120; step++) {
        roll = roll * UINT32_C(1664525) + UINT32_C(1013904223);
        const uint32_t pile = roll >> step % 32, mine = roll >> 9, theirs = roll >> 13;
        sum = sum * 31 + (uint8_t)balls_value(pile, mine, theirs);
        sum = sum * 31 + balls_best(pile, mine, theirs) + balls_is_legal(pile, 7);
        sum = sum * 31 + balls_choose(pile, mine, theirs, 60, roll);
        sum = sum * 31 + (uint32_t)(deck_value(step) + deck_best(step) + deck_is_legal(step, 9));
        sum = sum * 31 + (uint32_t)(deck_choose(step, 60, roll) + wide_choose(step * 999, 60, roll));
    }
    return sum;
}

#ifdef __AVR__
#include <avr/interrupt.h>
#include <avr/sleep.h>

int main(void) {
    if (digest() == EXPECTED) {
        cli();
        sleep_mode();
    }
    for (;;) {
    }
}
#else
#include <stdio.h>

int main(void) {
    printf("%lu", (unsigned long)digest());
    return 0;
}
#endif
