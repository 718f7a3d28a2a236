/* Measures the work that has a budget. Each line is
 *
 *   WORK OBJECT_BYTES STACK_BYTES TICKS VALUE BEST
 *
 * after one that gives the ticks of a loop of known length. */
#include <plywise.h>

#include "board.h"
#include "paint.h"
#include "print.h"
#include "stopwatch.h"

static struct {
    plywise_pool_solver solver;
    plywise_pool_bitmap bitmap;
    plywise_pool_game game;
    plywise_pool_position position;
    plywise_pool_answer answer;
} pool;

static struct {
    plywise_balls_solver solver;
    plywise_balls_game game;
    plywise_balls_position position;
    plywise_balls_answer answer;
} balls;

static void report(uint16_t objects, uint16_t stack, uint32_t elapsed, int32_t value, int32_t best) {
    print_unsigned(' ', objects);
    print_unsigned(' ', stack);
    print_unsigned(' ', elapsed);
    print_signed(' ', value);
    print_signed(' ', best);
    print("\n");
}

/* Each is a function of its own, so that the stack that it needs for arguments counts too. */
#define MEASURED static __attribute__((noinline, noclone)) plywise_status

MEASURED fill_pool(int32_t spacing) {
    plywise_status status = plywise_pool_bitmap_init(&pool.bitmap);
    for (int32_t number = spacing; number <= PLYWISE_POOL_MAX_NUMBER; number += spacing) {
        status |= plywise_pool_bitmap_insert(&pool.bitmap, number);
    }
    return status;
}

MEASURED solve_pool(int32_t min_step, int32_t max_step) {
    plywise_status status = plywise_pool_game_init(&pool.game, min_step, max_step, &pool.bitmap);
    status |= plywise_pool_solver_init(&pool.solver);
    return status | plywise_pool_solver_solve(&pool.solver, &pool.game, &pool.position, &pool.answer);
}

MEASURED solve_balls(const uint16_t takes[3], uint32_t rule) {
    plywise_status status = plywise_balls_game_init(&balls.game, takes, 3, rule);
    status |= plywise_balls_solver_init(&balls.solver);
    return status | plywise_balls_solver_solve(&balls.solver, &balls.game, &balls.position,
                                               PLYWISE_BALLS_DEFAULT_BUDGET, &balls.answer);
}

#define MEASURE(call)                                                                              \
    paint_stack();                                                                                 \
    start_stopwatch();                                                                             \
    plywise_status status = call;                                                                  \
    uint32_t elapsed = read_stopwatch();                                                           \
    uint16_t stack = stack_used();                                                                 \
    REQUIRE(status)

static void measure_fill(void) {
    MEASURE(fill_pool(1));
    print("fill");
    report(sizeof pool.bitmap, stack, elapsed, 0, 0);
}

static void measure_pool(int32_t spacing, int32_t min_step, int32_t max_step) {
    REQUIRE(fill_pool(spacing));
    MEASURE(solve_pool(min_step, max_step));
    print("pool");
    print_signed(':', PLYWISE_POOL_MAX_NUMBER);
    print_signed(':', spacing);
    print_signed(':', min_step);
    print_signed(':', max_step);
    report(sizeof pool, stack, elapsed, pool.answer.value, pool.answer.best);
}

static void measure_balls(uint8_t rule, uint64_t pile, uint16_t first, uint16_t second,
                          uint16_t third) {
    const uint16_t takes[3] = {first, second, third};
    balls.position.pile = pile;
    MEASURE(solve_balls(takes, rule));
    print("balls");
    print_unsigned(':', rule);
    print_unsigned(':', pile);
    for (uint8_t i = 0; i < 3; i++) {
        print_unsigned(i == 0 ? ':' : ',', takes[i]);
    }
    report(sizeof balls, stack, elapsed, balls.answer.value, balls.answer.best);
}

/* A huge pile whose remainder is the last of its cycle, which makes the longest sweep. */
static uint64_t far_end(uint32_t start, uint32_t period) {
    return start + period * UINT64_C(1000000000000000) - 1;
}

/* 100,000 turns of a loop: 200,000 instructions, or on AVR 600,000 cycles. */
static void calibrate(void) {
    uint32_t turns = 100000;
    start_stopwatch();
#if defined(__AVR__)
    __asm__ volatile("1: subi %A0, 1\n\tsbci %B0, 0\n\tsbci %C0, 0\n\tsbci %D0, 0\n\tbrne 1b"
                     : "+d"(turns));
#elif defined(__riscv)
    __asm__ volatile("1: addi %0, %0, -1\n\tbnez %0, 1b" : "+r"(turns));
#else
    __asm__ volatile(".syntax unified\n1: subs %0, #1\n\tbne 1b" : "+l"(turns) : : "cc");
#endif
    uint32_t elapsed = read_stopwatch();
    print("calibration");
    print_unsigned(' ', elapsed);
    print("\n");
}

int main(void) {
    board_init();
    calibrate();
    measure_fill();
    /* Every sixth number is about the fullest pool that the general sweep takes. */
    for (int32_t spacing = 1; spacing <= 6; spacing += 5) {
        measure_pool(spacing, 1, 2);
        measure_pool(spacing, 1, 100);
        measure_pool(spacing, 50, 100);
        measure_pool(spacing, 99, 100);
    }
    measure_pool(37, 1, 100);
    for (uint8_t rule = 0; rule < 4; rule++) {
        measure_balls(rule, 999, 1, 1, 1);
        measure_balls(rule, 999, 1, 2, 3);
        measure_balls(rule, 999, 1, 98, 99);
        measure_balls(rule, 999, 97, 98, 99);
        if (rule == PLYWISE_RULE_ODD || rule == PLYWISE_RULE_EVEN) {
            measure_balls(rule, far_end(4096, 4048), 1, 7, 88);
            measure_balls(rule, far_end(8192, 200), 1, 98, 99);
        } else {
            measure_balls(rule, far_end(8192, 4408), 29, 70, 99);
        }
    }
    print("done\n");
    board_exit();
    return 0;
}
