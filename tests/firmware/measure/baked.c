/* Calls the baked strategies of ../rust, and prints the ticks of an answer and what each gives. */
#include "board.h"
#include "print.h"
#include "stopwatch.h"

int32_t baked_balls_answer(uint32_t pile, uint32_t mine, uint32_t theirs);
uint16_t baked_balls_choose(uint32_t pile, uint32_t mine, uint32_t theirs, uint8_t skill,
                            uint32_t roll);
int32_t baked_pool_choose(int32_t last, uint8_t skill, uint32_t roll);

int main(void) {
    board_init();
    start_stopwatch();
    int32_t answer = baked_balls_answer(999, 0, 0);
    print_unsigned('=', read_stopwatch());
    print_signed(' ', answer);
    print_unsigned(' ', baked_balls_choose(999, 0, 0, 0, 200));
    print_signed(' ', baked_pool_choose(0, 100, 0));
    print("\ndone\n");
    board_exit();
    return 0;
}
