/* Measures the work that has a budget. Each line is
 *
 *   WORK OBJECT_BYTES STACK_BYTES TICKS VALUE BEST
 *
 * after one that gives the ticks of a loop of known length. */
#include <plywise.h>

#include "board.h"
#include "paint.h"
#include "print.h"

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

static void report(uint16_t objects, uint16_t stack, uint32_t ticks, int32_t value, int32_t best) {
    print_unsigned(' ', objects);
    print_unsigned(' ', stack);
    print_unsigned(' ', ticks);
    print_signed(' ', value);
    print_signed(' ', best);
    print("\n");
}

/* A function of its own, so that the stack that it needs for arguments counts too. */
static __attribute__((noinline)) plywise_status solve_pool(int32_t min_step, int32_t max_step) {
    plywise_status status = plywise_pool_bitmap_init(&pool.bitmap);
    for (int32_t number = 1; number <= PLYWISE_POOL_MAX_NUMBER; number++) {
        status |= plywise_pool_bitmap_insert(&pool.bitmap, number);
    }
    board_start_ticks();
    status |= plywise_pool_game_init(&pool.game, min_step, max_step, &pool.bitmap);
    status |= plywise_pool_solver_init(&pool.solver);
    return status | plywise_pool_solver_solve(&pool.solver, &pool.game, &pool.position, &pool.answer);
}

static __attribute__((noinline)) plywise_status solve_balls(const uint16_t takes[3]) {
    board_start_ticks();
    plywise_status status = plywise_balls_game_init(&balls.game, takes, 3, PLYWISE_RULE_ODD);
    status |= plywise_balls_solver_init(&balls.solver);
    return status | plywise_balls_solver_solve(&balls.solver, &balls.game, &balls.position,
                                               PLYWISE_BALLS_DEFAULT_BUDGET, &balls.answer);
}

static void measure_pool(int32_t min_step, int32_t max_step) {
    paint_stack();
    plywise_status status = solve_pool(min_step, max_step);
    uint32_t ticks = board_ticks();
    uint16_t stack = stack_used();
    REQUIRE(status);
    print("pool");
    print_signed(':', PLYWISE_POOL_MAX_NUMBER);
    print_signed(':', min_step);
    print_signed(':', max_step);
    report(sizeof pool, stack, ticks, pool.answer.value, pool.answer.best);
}

static void measure_balls(uint64_t pile, uint16_t first, uint16_t second, uint16_t third) {
    const uint16_t takes[3] = {first, second, third};
    balls.position.pile = pile;
    paint_stack();
    plywise_status status = solve_balls(takes);
    uint32_t ticks = board_ticks();
    uint16_t stack = stack_used();
    REQUIRE(status);
    print("balls");
    print_unsigned(':', pile);
    for (uint8_t i = 0; i < 3; i++) {
        print_unsigned(i == 0 ? ':' : ',', takes[i]);
    }
    report(sizeof balls, stack, ticks, balls.answer.value, balls.answer.best);
}

/* 100,000 turns of a loop: 200,000 instructions, or on AVR 600,000 cycles. */
static void calibrate(void) {
    uint32_t turns = 100000;
    board_start_ticks();
#if defined(__AVR__)
    __asm__ volatile("1: subi %A0, 1\n\tsbci %B0, 0\n\tsbci %C0, 0\n\tsbci %D0, 0\n\tbrne 1b"
                     : "+d"(turns));
#elif defined(__riscv)
    __asm__ volatile("1: addi %0, %0, -1\n\tbnez %0, 1b" : "+r"(turns));
#else
    __asm__ volatile(".syntax unified\n1: subs %0, #1\n\tbne 1b" : "+l"(turns) : : "cc");
#endif
    uint32_t ticks = board_ticks();
    print("calibration");
    print_unsigned(' ', ticks);
    print("\n");
}

int main(void) {
    board_init();
    calibrate();
    measure_pool(1, 2);
    measure_pool(1, 100);
    measure_pool(50, 100);
    measure_balls(999, 1, 2, 3);
    measure_balls(999, 1, 7, 88);
    measure_balls(999, 1, 98, 99);
    measure_balls(999, 49, 96, 98);
    measure_balls(999, 97, 98, 99);
    measure_balls(UINT64_MAX, 1, 7, 88);
    measure_balls(UINT64_MAX, 49, 96, 98);
    print("done\n");
    board_exit();
    return 0;
}
