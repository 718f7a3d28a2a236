/* Solves both games from initialised variables, and says "done" if the answers are right. */
#include <plywise.h>

#include "board.h"
#include "print.h"

int32_t numbers[] = {1, 2, 3, 5};
uint16_t takes[] = {1, 2, 3};
volatile uint32_t pile = 15;

int main(void) {
    plywise_pool_answer pool = {0, 0};
    plywise_balls_answer balls = {0, 0};
    board_init();
    plywise_pool_solve(1, 2, numbers, 4, &pool);
    plywise_balls_solve(takes, 3, PLYWISE_RULE_ODD, pile, &balls);
    if (pool.value == 4 && pool.best == 2 && balls.value == PLYWISE_WIN && balls.best == 2) {
        print("done\n");
    }
    board_exit();
    return 0;
}
