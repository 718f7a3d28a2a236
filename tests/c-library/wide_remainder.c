/* It calls plywise, and needs a compiler's helper that Rust has too. It only has to link. */
#include <plywise.h>

#ifdef __SIZEOF_INT128__
__extension__ typedef __int128 widest;
#else
typedef int64_t widest;
#endif

int main(int argc, char **argv) {
    const uint16_t takes[] = {1, 2, 3};
    plywise_balls_answer answer;
    volatile widest dividend = 15, divisor = argc + 15;
    (void)argv;
    return plywise_balls_solve(takes, 3, PLYWISE_RULE_ODD, (uint64_t)(dividend % divisor), &answer);
}
