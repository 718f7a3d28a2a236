/* The longest calls of sliced work through the C API. rows.h describes the lines. */
#include <plywise.h>

#include "board.h"
#include "rows.h"

enum { WORK = 16 };

#define IN_SLICES(start, run)                                                                      \
    do {                                                                                           \
        first_lap();                                                                               \
        lap();                                                                                     \
        plywise_status status = start;                                                             \
        lap();                                                                                     \
        REQUIRE(status);                                                                           \
        do {                                                                                       \
            status = run;                                                                          \
            lap();                                                                                 \
        } while (status == PLYWISE_PENDING);                                                       \
        REQUIRE(status);                                                                           \
    } while (0)

static void time_pool(const char *search_row, const char *table_row, const plywise_pool_game *game,
                      const int32_t steps[2]) {
    static plywise_pool_solver solver;
    static plywise_pool_table table;
    plywise_pool_position position = {{0, 0}, 0, PLYWISE_FIRST};
    plywise_pool_answer answer;
    REQUIRE(plywise_pool_solver_init(&solver));
    REQUIRE(plywise_pool_table_init(&table));

    IN_SLICES(plywise_pool_solver_start(&solver, game, &position),
              plywise_pool_solver_run(&solver, WORK, &answer));
    print_row(search_row, '@', laps.start, laps.slice, answer.value, answer.best);
    print_pool(steps, 9999, position.last);

    /* The board has no room for a table of the whole pool. */
    position.last = 9999 - PLYWISE_POOL_TABLE_ENTRIES;
    IN_SLICES(plywise_pool_table_start(&table, game, &position),
              plywise_pool_table_run(&table, WORK));
    REQUIRE(plywise_pool_table_answer(&table, &position, &answer));
    print_row(table_row, '@', laps.start, laps.slice, answer.value, answer.best);
    print_pool(steps, 9999, position.last);
}

static void time_pools(const int32_t steps[2]) {
    static plywise_pool_bitmap bitmap;
    static plywise_pool_game game;
    REQUIRE(plywise_pool_game_init_sorted(&game, steps[0], steps[1], NUMBERS, 10000));
    time_pool("C: pool search, sorted", "C: pool table, sorted", &game, steps);

    REQUIRE(plywise_pool_bitmap_init(&bitmap));
    for (int32_t number = 1; number <= 9999; number++) {
        REQUIRE(plywise_pool_bitmap_insert(&bitmap, number));
    }
    REQUIRE(plywise_pool_game_init(&game, steps[0], steps[1], &bitmap));
    time_pool("C: pool search, bitmap", "C: pool table, bitmap", &game, steps);
}

static void time_balls(const char *search_row, const char *table_row, uint64_t pile) {
    static plywise_balls_game game;
    static plywise_balls_solver solver;
    static plywise_balls_table table;
    const plywise_balls_position position = {pile, {0, 0}, PLYWISE_FIRST};
    plywise_balls_answer answer;
    REQUIRE(plywise_balls_game_init(&game, TAKES, 3, PLYWISE_RULE_ODD));
    REQUIRE(plywise_balls_solver_init(&solver));
    REQUIRE(plywise_balls_table_init(&table));

    IN_SLICES(plywise_balls_solver_start(&solver, &game, &position, PLYWISE_BALLS_DEFAULT_BUDGET),
              plywise_balls_solver_run(&solver, WORK, &answer));
    print_row(search_row, '@', laps.start, laps.slice, answer.value, answer.best);
    print_balls(pile);

    if (table_row) {
        IN_SLICES(plywise_balls_table_start(&table, &game, &position),
                  plywise_balls_table_run(&table, WORK));
        REQUIRE(plywise_balls_table_answer(&table, &position, &answer));
        print_row(table_row, '@', laps.start, laps.slice, answer.value, answer.best);
        print_balls(pile);
    }
}

int main(void) {
    board_init();
    for (uint8_t i = 0; i < 4; i++) {
        time_pools(STEPS[i]);
    }
    time_balls("C: ball search, pile 999", "C: ball table, pile 999", 999);
    time_balls("C: ball search, huge pile", 0, UINT64_MAX);
    print("done\n");
    board_exit();
    return 0;
}
