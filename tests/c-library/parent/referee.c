#include <plywise.h>

int referee_best(unsigned pile) {
    const uint16_t takes[] = {1, 2, 3};
    plywise_balls_answer answer = {0, 0};
    plywise_balls_solve(takes, 3, PLYWISE_RULE_ODD, pile, &answer);
    return answer.best;
}
