/* The longest calls of a main loop, through the C API. rows.h describes the lines. */
#include <plywise.h>

#include "board.h"
#include "rows.h"

enum { WORK = 16 };

#define IN_SLICES(make_game, first, later)                                                         \
    do {                                                                                           \
        first_lap();                                                                               \
        REQUIRE(make_game);                                                                        \
        lap();                                                                                     \
        plywise_status status = first;                                                             \
        lap();                                                                                     \
        do {                                                                                       \
            status = later;                                                                        \
            lap();                                                                                 \
        } while (status == PLYWISE_PENDING);                                                       \
        REQUIRE(status);                                                                           \
    } while (0)

#define KEEP_LONGEST(longest, call)                                                                \
    do {                                                                                           \
        start_stopwatch();                                                                         \
        REQUIRE(call);                                                                             \
        uint32_t elapsed = read_stopwatch();                                                       \
        longest = elapsed > longest ? elapsed : longest;                                           \
    } while (0)

static plywise_pool_game pool;
static plywise_pool_solver pool_solver;
static plywise_pool_table pool_table;
static plywise_balls_game balls;
static plywise_balls_solver balls_solver;
static plywise_balls_table balls_table;

/* The board has no room for a table of the whole pool. */
static const plywise_pool_position LATE = {{0, 0}, 9999 - PLYWISE_POOL_TABLE_ENTRIES, PLYWISE_FIRST};

/* With no bitmap, the game is on the sorted numbers. */
static plywise_status make_pool(const int32_t steps[2], const plywise_pool_bitmap *bitmap) {
    return bitmap ? plywise_pool_game_init(&pool, steps[0], steps[1], bitmap)
                  : plywise_pool_game_init_sorted(&pool, steps[0], steps[1], NUMBERS, 10000);
}

static void time_pool(const char *search_row, const char *table_row, const int32_t steps[2],
                      const plywise_pool_bitmap *bitmap) {
    const plywise_pool_position opening = {{0, 0}, 0, PLYWISE_FIRST};
    plywise_pool_answer answer;
    REQUIRE(plywise_pool_solver_init(&pool_solver));
    REQUIRE(plywise_pool_table_init(&pool_table));

    IN_SLICES(make_pool(steps, bitmap), plywise_pool_solver_start(&pool_solver, &pool, &opening),
              plywise_pool_solver_run(&pool_solver, WORK, &answer));
    print_laps(search_row);
    print_answer(answer.value, answer.best);
    print_pool(steps, 9999, opening.last);

    IN_SLICES(make_pool(steps, bitmap), plywise_pool_table_fill(&pool_table, &pool, &LATE, WORK),
              plywise_pool_table_fill(&pool_table, &pool, &LATE, WORK));
    REQUIRE(plywise_pool_table_answer(&pool_table, &LATE, &answer));
    print_laps(table_row);
    print_answer(answer.value, answer.best);
    print_pool(steps, 9999, LATE.last);
}

/* Asks the filled table about every previous pick. */
static void time_pool_queries(const int32_t steps[2]) {
    plywise_pool_position position = LATE;
    plywise_pool_answer answer;
    uint32_t answering = 0, choosing = 0;
    int32_t pick;
    for (position.last = 9999; position.last >= LATE.last; position.last--) {
        KEEP_LONGEST(answering, plywise_pool_table_answer(&pool_table, &position, &answer));
        KEEP_LONGEST(choosing, plywise_pool_table_choose(&pool_table, &position, 100, 0, &pick));
    }
    print_row("C: a pool table's queries");
    print_ticks(answering);
    print_ticks(choosing);
    print_answer(answer.value, answer.best);
    print_pool(steps, 9999, LATE.last);
}

static void time_balls(const char *search_row, const char *table_row, const uint16_t takes[3],
                       uint64_t pile) {
    const plywise_balls_position position = {pile, {0, 0}, PLYWISE_FIRST};
    plywise_balls_answer answer;
    REQUIRE(plywise_balls_solver_init(&balls_solver));
    REQUIRE(plywise_balls_table_init(&balls_table));

    IN_SLICES(plywise_balls_game_init(&balls, takes, 3, PLYWISE_RULE_ODD),
              plywise_balls_solver_start(&balls_solver, &balls, &position,
                                         PLYWISE_BALLS_DEFAULT_BUDGET),
              plywise_balls_solver_run(&balls_solver, WORK, &answer));
    print_laps(search_row);
    print_answer(answer.value, answer.best);
    print_balls(takes, pile);

    if (table_row) {
        IN_SLICES(plywise_balls_game_init(&balls, takes, 3, PLYWISE_RULE_ODD),
                  plywise_balls_table_fill(&balls_table, &balls, &position, WORK),
                  plywise_balls_table_fill(&balls_table, &balls, &position, WORK));
        REQUIRE(plywise_balls_table_answer(&balls_table, &position, &answer));
        print_laps(table_row);
        print_answer(answer.value, answer.best);
        print_balls(takes, pile);
    }
}

/* Asks the filled table about every pile up to 999. */
static void time_ball_queries(void) {
    plywise_balls_position position = {0, {0, 0}, PLYWISE_FIRST};
    plywise_balls_answer answer;
    uint32_t answering = 0, choosing = 0;
    uint16_t take;
    for (; position.pile <= 999; position.pile++) {
        KEEP_LONGEST(answering, plywise_balls_table_answer(&balls_table, &position, &answer));
        KEEP_LONGEST(choosing, plywise_balls_table_choose(&balls_table, &position, 100, 0, &take));
    }
    print_row("C: a ball table's queries");
    print_ticks(answering);
    print_ticks(choosing);
    print_answer(answer.value, answer.best);
    print_balls(TAKES, 999);
}

int main(void) {
    static const uint16_t long_takes[3] = {2, 4, 1000};
    static plywise_pool_bitmap bitmap;
    board_init();
    REQUIRE(plywise_pool_bitmap_init(&bitmap));
    for (int32_t number = 1; number <= 9999; number++) {
        REQUIRE(plywise_pool_bitmap_insert(&bitmap, number));
    }
    for (uint8_t i = 0; i < 4; i++) {
        time_pool("C: pool search, sorted", "C: pool table, sorted", STEPS[i], 0);
        time_pool("C: pool search, bitmap", "C: pool table, bitmap", STEPS[i], &bitmap);
        time_pool_queries(STEPS[i]);
    }
    time_balls("C: ball search, pile 999", "C: ball table, pile 999", TAKES, 999);
    time_ball_queries();
    time_balls("C: ball search, huge pile", 0, TAKES, UINT64_MAX);
    time_balls("C: ball search, long take", "C: ball table, long take", long_takes, UINT64_MAX);
    print("done\n");
    board_exit();
    return 0;
}
