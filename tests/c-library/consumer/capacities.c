/* Fills every object to the capacities in the header, whichever they are. Valid C99 and C++11. */
#include <plywise.h>
#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(call)                                                                              \
    do {                                                                                           \
        plywise_status status = (call);                                                            \
        if (status != PLYWISE_OK) {                                                                \
            printf("%s: %s\n", #call, plywise_status_text(status));                                \
            exit(1);                                                                               \
        }                                                                                          \
    } while (0)

/* On the heap, where valgrind sees any byte past the end. */
#define NEW(type, name) type *name = (type *)malloc(sizeof(type))

static void fill_pool(void) {
    NEW(plywise_pool_bitmap, bitmap);
    NEW(plywise_pool_game, game);
    NEW(plywise_pool_solver, solver);
    NEW(plywise_pool_table, table);
    plywise_pool_position position = {{0, 0}, 0, PLYWISE_FIRST};
    plywise_pool_answer answer;

    REQUIRE(plywise_pool_bitmap_init(bitmap));
    REQUIRE(plywise_pool_solver_init(solver));
    REQUIRE(plywise_pool_table_init(table));
    for (int32_t below = 0; below < PLYWISE_POOL_TABLE_ENTRIES; below++) {
        REQUIRE(plywise_pool_bitmap_insert(bitmap, PLYWISE_POOL_MAX_NUMBER - below));
    }
    REQUIRE(plywise_pool_game_init(game, PLYWISE_POOL_MAX_STEP, PLYWISE_POOL_MAX_STEP, bitmap));
    REQUIRE(plywise_pool_table_solve(table, game, &position));
    position.last = PLYWISE_POOL_MAX_NUMBER - PLYWISE_POOL_MAX_STEP;
    REQUIRE(plywise_pool_table_answer(table, &position, &answer));
    printf("pick %ld, ", (long)answer.best);
    free(bitmap), free(game), free(solver), free(table);
}

static void fill_balls(void) {
    NEW(plywise_balls_game, game);
    NEW(plywise_balls_solver, solver);
    NEW(plywise_balls_table, table);
    plywise_balls_position position = {PLYWISE_BALLS_TABLE_ROWS, {0, 0}, PLYWISE_FIRST};
    plywise_balls_answer answer;
    uint16_t takes[PLYWISE_BALLS_MAX_TAKES];

    for (int below = 0; below < PLYWISE_BALLS_MAX_TAKES; below++) {
        takes[below] = (uint16_t)(PLYWISE_BALLS_MAX_TAKE - below);
    }
    REQUIRE(plywise_balls_game_init(game, takes, PLYWISE_BALLS_MAX_TAKES, PLYWISE_RULE_ODD));
    REQUIRE(plywise_balls_solver_init(solver));
    REQUIRE(plywise_balls_table_init(table));
    REQUIRE(plywise_balls_table_solve(table, game, &position));
    position.pile = PLYWISE_BALLS_MAX_TAKE - PLYWISE_BALLS_MAX_TAKES + 1;
    REQUIRE(plywise_balls_solver_solve(solver, game, &position, PLYWISE_BALLS_DEFAULT_BUDGET, &answer));
    printf("take %d\n", answer.best);
    free(game), free(solver), free(table);
}

int main(void) {
    fill_pool();
    fill_balls();
    return 0;
}
