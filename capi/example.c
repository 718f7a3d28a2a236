#include <plywise.h>
#include <stdio.h>

int main(void) {
    const uint16_t takes[] = {1, 2, 3};
    plywise_balls_answer answer;
    plywise_status status = plywise_balls_solve(takes, 3, PLYWISE_RULE_ODD, 15, &answer);
    if (status != PLYWISE_OK) {
        fprintf(stderr, "%s\n", plywise_status_text(status));
        return 1;
    }
    printf("take %d to %s\n", answer.best, answer.value == PLYWISE_WIN ? "win" : "hold on");
    return 0;
}
