/* An application with a maths call and a second Rust library. */
#include <math.h>
#include <plywise.h>

int other_rust_library(int count);

int main(int argc, char **argv) {
    const int32_t numbers[] = {1, 3, 5, 6};
    plywise_pool_answer answer;
    (void)argv;
    return plywise_pool_solve(1, 2, numbers, 4, &answer) != PLYWISE_OK || answer.value != -3 ||
           other_rust_library(4) != 6 || sqrtf(9.0f * (float)argc) != 3.0f;
}
