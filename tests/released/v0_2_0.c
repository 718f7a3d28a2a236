/* What 0.2.0 added to the C API, and two exported headers: toy.h of the takes 1, 2, 3 up to a pile of
 * 21, and deck.h of the pool 1, 2, 3, 5 with steps 1 to 2. It never changes. */
#include <plywise.h>
#include <stdio.h>

#include "deck.h"
#include "toy.h"

static int failures;

#define CHECK(fact) ((fact) ? 0 : (printf("line %d: %s\n", __LINE__, #fact), failures++))
#define OK(call) CHECK((call) == PLYWISE_OK)

static void sizes(void) {
    CHECK(PLYWISE_VERSION >= 200 && plywise_layout() == PLYWISE_LAYOUT_);
    CHECK(plywise_pool_bitmap_size() <= sizeof(plywise_pool_bitmap));
    CHECK(plywise_pool_game_size() <= sizeof(plywise_pool_game));
    CHECK(plywise_pool_solver_size() <= sizeof(plywise_pool_solver));
    CHECK(plywise_pool_table_size() <= sizeof(plywise_pool_table));
    CHECK(plywise_balls_game_size() <= sizeof(plywise_balls_game));
    CHECK(plywise_balls_solver_size() <= sizeof(plywise_balls_solver));
    CHECK(plywise_balls_table_size() <= sizeof(plywise_balls_table));
}

static void pool_in_slices(void) {
    static const int32_t numbers[] = {1, 2, 3, 5};
    static plywise_pool_game game;
    static plywise_pool_solver solver;
    static plywise_pool_table table;
    const plywise_pool_position start = {{0, 0}, 0, PLYWISE_FIRST};
    int32_t pick = 0;
    OK(plywise_pool_game_init_sorted(&game, 1, 2, numbers, 4));
    OK(plywise_pool_solver_init_checked(&solver, plywise_pool_solver_size(), plywise_layout()));
    OK(plywise_pool_table_init(&table));
    OK(plywise_pool_table_start(&table, &solver, &game, &start));
    CHECK(plywise_pool_table_run(&table, &solver, 1) == PLYWISE_PENDING);
    CHECK(plywise_pool_table_choose(&table, &start, 100, 0, &pick) == PLYWISE_NOT_IN_TABLE);
    OK(plywise_pool_table_run(&table, &solver, 99));
    CHECK(plywise_pool_table_run(&table, &solver, 99) == PLYWISE_NOT_STARTED);
    OK(plywise_pool_table_choose(&table, &start, 100, 0, &pick));
    CHECK(pick == 2);
}

static void balls_in_slices(void) {
    static const uint16_t takes[] = {1, 2, 3};
    static plywise_balls_game game;
    static plywise_balls_solver solver;
    static plywise_balls_table table;
    const plywise_balls_position start = {15, {0, 0}, PLYWISE_FIRST};
    uint16_t take = 0;
    OK(plywise_balls_game_init(&game, takes, 3, PLYWISE_RULE_ODD));
    OK(plywise_balls_solver_init(&solver));
    OK(plywise_balls_table_init(&table));
    OK(plywise_balls_table_start(&table, &solver, &game, &start));
    OK(plywise_balls_solver_start(&solver, &game, &start, 99));
    CHECK(plywise_balls_table_run(&table, &solver, 99) == PLYWISE_NOT_STARTED);
    OK(plywise_balls_table_start(&table, &solver, &game, &start));
    CHECK(plywise_balls_table_run(&table, &solver, 1) == PLYWISE_PENDING);
    OK(plywise_balls_table_run(&table, &solver, 99));
    OK(plywise_balls_table_choose(&table, &start, 0, 200, &take));
    CHECK(take == 3);
}

static void headers(void) {
    int8_t (*const toy_values)(uint32_t, uint32_t, uint32_t) = toy_value;
    uint16_t (*const toy_bests)(uint32_t, uint32_t, uint32_t) = toy_best;
    uint16_t (*const toy_choices)(uint32_t, uint32_t, uint32_t, uint8_t, uint32_t) = toy_choose;
    bool (*const toy_legal)(uint32_t, uint32_t) = toy_is_legal;
    int32_t (*const deck_values)(int32_t) = deck_value;
    int32_t (*const deck_bests)(int32_t) = deck_best;
    int32_t (*const deck_choices)(int32_t, uint8_t, uint32_t) = deck_choose;
    bool (*const deck_legal)(int32_t, int32_t) = deck_is_legal;
    CHECK(TOY_MAX_PILE == 21 && toy_values(22, 0, 0) == 2 && toy_bests(22, 0, 0) == 0);
    CHECK(toy_values(15, 0, 0) == 1 && toy_bests(15, 0, 0) == 2 && toy_choices(15, 0, 0, 0, 200) == 3);
    CHECK(toy_legal(300, 3) && !toy_legal(2, 3));
    CHECK(deck_values(0) == 4 && deck_bests(0) == 2 && deck_choices(0, 0, 0) == 1);
    CHECK(deck_legal(3, 5) && !deck_legal(-1, 1) && deck_bests(5) == 0);
}

int main(void) {
    sizes();
    pool_in_slices();
    balls_in_slices();
    headers();
    printf("%d failures\n", failures);
    return failures != 0;
}
