/* The RAM and the time of each function of ../rust/src/run_time.rs. rows.h describes the lines. */
#include "board.h"
#include "paint.h"
#include "rows.h"

typedef struct {
    int32_t value, best;
} answer;
typedef answer pool_function(int32_t min_step, int32_t max_step, const int32_t *numbers);
typedef answer balls_function(const uint16_t *takes, uint32_t pile);

pool_function rust_pool_solve, rust_pool_sorted, rust_pool_unsorted, rust_pool_table;
balls_function rust_balls_solve, rust_balls_table;

/* For Rust's panic handler. */
void abort(void) {
    for (;;) {
        board_exit();
    }
}

/* Work that is done in slices has a second row, for those. */
#define MEASURE(call, print_game)                                                                  \
    do {                                                                                           \
        paint_stack();                                                                             \
        first_lap();                                                                               \
        answer found = call;                                                                       \
        uint32_t all = laps.all + read_stopwatch();                                                \
        uint16_t stack = stack_used();                                                             \
        print_row(row);                                                                            \
        print_unsigned(' ', stack);                                                                \
        print_ticks(all);                                                                          \
        print_answer(found.value, found.best);                                                     \
        print_game;                                                                                \
        if (slices_row) {                                                                          \
            print_laps(slices_row);                                                                \
            print_answer(found.value, found.best);                                                 \
            print_game;                                                                            \
        }                                                                                          \
    } while (0)

static void measure_pool(const char *row, const char *slices_row, pool_function *function) {
    for (uint8_t i = 0; i < 4; i++) {
        MEASURE(function(STEPS[i][0], STEPS[i][1], NUMBERS),
                print_pool(STEPS[i], slices_row ? 2000 : 9999, 0));
    }
}

static void measure_balls(const char *row, const char *slices_row, balls_function *function) {
    MEASURE(function(TAKES, 999), print_balls(TAKES, 999));
}

int main(void) {
    board_init();
    measure_pool("`pool::solve`", 0, rust_pool_solve);
    measure_balls("`balls::solve`", 0, rust_balls_solve);
#ifndef ONE_CALL_ONLY
    measure_pool("`Game::sorted` and `Solver::solve`", 0, rust_pool_sorted);
    measure_pool("`Solver::solve_unsorted`", 0, rust_pool_unsorted);
    measure_pool("A pool table", "Rust: pool table, sorted", rust_pool_table);
    measure_balls("A ball table", "Rust: ball table, pile 999", rust_balls_table);
#endif
    print("done\n");
    board_exit();
    return 0;
}
