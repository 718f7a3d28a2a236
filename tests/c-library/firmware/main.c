/* A firmware that is only linked. It copies a struct, so that it needs the C library too. */
#include <plywise.h>

#ifdef __cplusplus
extern "C"
#endif
void _start(void);

void _start(void) {
    static const uint16_t takes[] = {1, 2, 3};
    static const int32_t numbers[] = {1, 3, 5, 6};
    plywise_pool_bitmap original, copy;
    plywise_balls_answer balls;
    plywise_pool_answer pool;
    plywise_balls_solve(takes, 3, PLYWISE_RULE_ODD, 15, &balls);
    plywise_pool_solve(1, 2, numbers, 4, &pool);
    plywise_pool_bitmap_init(&original);
    copy = original;
    plywise_pool_bitmap_init(&copy);
}
