/* What slices.c and rust.c share: their games, the timing of calls in turn, and their lines
 *
 *   ROW|FIGURE FIGURE|VALUE BEST|GAME FLAG..
 *
 * whose last part is what `plywise analyze` takes. */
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

/* The ticks of some work, of its start, and of the longest slice after that. */
static struct {
    uint32_t count, all, start, slice;
} laps;

static void first_lap(void) {
    laps.count = laps.all = laps.start = laps.slice = 0;
    start_stopwatch();
}

/* The first lap makes the game, the second starts the work, and each later one is a slice. */
void lap(void) {
    uint32_t elapsed = read_stopwatch();
    laps.all += elapsed;
    if (++laps.count == 2) {
        laps.start = elapsed;
    } else if (laps.count > 2 && elapsed > laps.slice) {
        laps.slice = elapsed;
    }
    start_stopwatch();
}

/* A figure in ticks starts with '@'. */
static void print_row(const char *row, char unit, uint32_t first, uint32_t ticks, int32_t value,
                      int32_t best) {
    print(row);
    print("|");
    print_unsigned(unit, first);
    print(" ");
    print_unsigned('@', ticks);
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

static void print_balls(uint64_t pile) {
    print("|balls takes=1,7,88 pile");
    print_unsigned('=', pile);
    print("\n");
}

#endif
