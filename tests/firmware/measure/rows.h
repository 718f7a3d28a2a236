/* What slices.c and rust.c share: their games, the timing of calls in turn, and their lines
 *
 *   ROW|FIGURE..|VALUE BEST|GAME FLAG..
 *
 * whose last part is what `plywise analyze` takes. A figure in ticks starts with '@'. */
#ifndef ROWS_H
#define ROWS_H

#include "print.h"
#include "stopwatch.h"

/* From 0 to 9,999, in flash. The checks write that file. */
static const int32_t NUMBERS[10000] = {
#include "numbers.inc"
};
static const int32_t STEPS[4][2] = {{1, 2}, {1, 100}, {50, 100}, {99, 100}};
static const uint16_t TAKES[3] = {1, 7, 88};

/* The ticks of some work: of all of it, of making its game, of its first call, and of the longest
 * call after that. */
static struct {
    uint32_t count, all, game, first, later;
} laps;

static void first_lap(void) {
    laps.count = laps.all = laps.game = laps.first = laps.later = 0;
    start_stopwatch();
}

void lap(void) {
    uint32_t elapsed = read_stopwatch();
    laps.all += elapsed;
    if (++laps.count == 1) {
        laps.game = elapsed;
    } else if (laps.count == 2) {
        laps.first = elapsed;
    } else if (elapsed > laps.later) {
        laps.later = elapsed;
    }
    start_stopwatch();
}

static void print_row(const char *row) {
    print(row);
    print("|");
}

static void print_ticks(uint32_t ticks) {
    print(" ");
    print_unsigned('@', ticks);
}

static void print_laps(const char *row) {
    print_row(row);
    print_ticks(laps.game);
    print_ticks(laps.first);
    print_ticks(laps.later);
}

static void print_answer(int32_t value, int32_t best) {
    print_signed('|', value);
    print_signed(' ', best);
}

static void print_pool(const int32_t steps[2], int32_t largest, int32_t last) {
    print("|pool min_step");
    print_signed('=', steps[0]);
    print(" max_step");
    print_signed('=', steps[1]);
    print(" numbers=0.");
    print_signed('.', largest);
    print(" last");
    print_signed('=', last);
    print("\n");
}

static void print_balls(const uint16_t takes[3], uint64_t pile) {
    print("|balls takes");
    for (uint8_t i = 0; i < 3; i++) {
        print_unsigned(i == 0 ? '=' : ',', takes[i]);
    }
    print(" pile");
    print_unsigned('=', pile);
    print("\n");
}

#endif
