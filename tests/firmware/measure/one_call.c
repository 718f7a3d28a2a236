/* The one-call solves at the default capacities, beside an application's arrays. Each line is
 *
 *   GAME STACK_BYTES VALUE BEST OPTION.. */
#include <plywise.h>

#include "board.h"
#include "paint.h"
#include "print.h"

static int32_t numbers[200] = {1, 3, -2, 5, -3, 6};

static void report(const char *game, uint16_t stack, int32_t value, int32_t best) {
    print(game);
    print_unsigned(' ', stack);
    print_signed(' ', value);
    print_signed(' ', best);
}

static void solve_pool(int32_t min_step, int32_t max_step, uint8_t count) {
    plywise_pool_answer answer;
    paint_stack();
    plywise_status status = plywise_pool_solve(min_step, max_step, numbers, count, &answer);
    report("pool", stack_used(), answer.value, answer.best);
    REQUIRE(status);
    print_signed(' ', min_step);
    print_signed(' ', max_step);
    for (uint8_t i = 0; i < count; i++) {
        print_signed(i == 0 ? ' ' : ',', numbers[i]);
    }
    print("\n");
}

static void solve_balls(uint64_t pile) {
    static const uint16_t takes[] = {1, 7, 88};
    plywise_balls_answer answer;
    paint_stack();
    plywise_status status = plywise_balls_solve(takes, 3, PLYWISE_RULE_ODD, pile, &answer);
    report("balls", stack_used(), answer.value, answer.best);
    REQUIRE(status);
    print_unsigned(' ', pile);
    print(" 1,7,88\n");
}

int main(void) {
    board_init();
    solve_pool(1, 2, 6);
    for (int32_t i = 0; i < 200; i++) {
        numbers[i] = i * 77 % 200 * 50 + 49;
    }
    solve_pool(1, 100, 200);
    solve_pool(49, 51, 200);
    solve_balls(999);
    solve_balls(UINT64_MAX);
    print("done\n");
    board_exit();
    return 0;
}
