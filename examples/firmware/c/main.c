/* Solves and plays out games of both kinds, and reports each on a line:
 *
 *   pool MIN MAX NUMBER,.. | VALUE | PICK:VALUE .. | BEST PICKS .. | OUTCOME
 *   balls RULE PILE TAKE,.. | VALUE | TAKE:VALUE .. | BEST TAKES .. | OUTCOME
 *
 * The outcome is for the player left to move. A huge pile is played for only a few turns. */
#include <plywise.h>

#include "board.h"
#include "print.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { SLICE = 50, MAX_TURNS = 200, RANDOM_GAMES = 40, MAX_STEP = 8, POOL_SIZE = 24 };

/* Static, so that the linker proves that they fit. */
static plywise_pool_bitmap bitmap;
static plywise_pool_solver pool_solver;
static plywise_pool_table pool_table;
static plywise_balls_solver balls_solver;
static plywise_balls_table balls_table;

static void feed_watchdog(void) {
    /* Your board's watchdog goes here. */
}

static plywise_pool_answer think_pool(const plywise_pool_game *game,
                                      const plywise_pool_position *position) {
    plywise_pool_answer answer;
    plywise_status status;
    REQUIRE(plywise_pool_solver_start(&pool_solver, game, position));
    while ((status = plywise_pool_solver_run(&pool_solver, SLICE, &answer)) == PLYWISE_PENDING) {
        feed_watchdog();
    }
    REQUIRE(status);
    return answer;
}

static plywise_balls_answer think_balls(const plywise_balls_game *game,
                                        const plywise_balls_position *position) {
    plywise_balls_answer answer;
    plywise_status status;
    REQUIRE(plywise_balls_solver_start(&balls_solver, game, position, 100000));
    while ((status = plywise_balls_solver_run(&balls_solver, SLICE, &answer)) == PLYWISE_PENDING) {
        feed_watchdog();
    }
    REQUIRE(status);
    return answer;
}

static void report_pool(int32_t min_step, int32_t max_step, const int32_t *numbers, uint8_t count) {
    plywise_pool_game game;
    plywise_pool_position position = {{0, 0}, 0, PLYWISE_FIRST};
    plywise_pool_move moves[MAX_STEP];
    plywise_outcome outcome;
    plywise_status status;
    uint32_t move_count;

    print("pool");
    print_signed(' ', min_step);
    print_signed(' ', max_step);
    REQUIRE(plywise_pool_bitmap_init(&bitmap));
    for (uint8_t i = 0; i < count; i++) {
        print_signed(i == 0 ? ' ' : ',', numbers[i]);
        REQUIRE(plywise_pool_bitmap_insert(&bitmap, numbers[i]));
    }
    REQUIRE(plywise_pool_game_init(&game, min_step, max_step, &bitmap));
    print_signed('|', think_pool(&game, &position).value);

    print("|");
    do {
        feed_watchdog();
        status = plywise_pool_table_fill(&pool_table, &game, &position, SLICE);
    } while (status == PLYWISE_PENDING);
    REQUIRE(status);
    REQUIRE(plywise_pool_table_moves(&pool_table, &position, moves, COUNT(moves), &move_count));
    for (uint8_t i = 0; i < move_count; i++) {
        print_signed(' ', moves[i].pick);
        print_signed(':', moves[i].value);
    }

    print("|");
    for (int32_t best; (best = think_pool(&game, &position).best) != 0;) {
        print_signed(' ', best);
        REQUIRE(plywise_pool_game_play(&game, &position, best));
    }
    REQUIRE(plywise_pool_game_outcome(&game, &position, &outcome));
    print_signed('|', outcome);
    print("\n");
}

static void report_balls(uint8_t rule, uint64_t pile, const uint16_t takes[3]) {
    plywise_balls_game game;
    plywise_balls_position position = {pile, {0, 0}, PLYWISE_FIRST};
    plywise_balls_move moves[3];
    plywise_outcome outcome;
    plywise_status status;
    uint32_t move_count;

    print("balls");
    print_unsigned(' ', rule);
    print_unsigned(' ', pile);
    for (uint8_t i = 0; i < 3; i++) {
        print_unsigned(i == 0 ? ' ' : ',', takes[i]);
    }
    REQUIRE(plywise_balls_game_init(&game, takes, 3, rule));
    print_signed('|', think_balls(&game, &position).value);

    print("|");
    do {
        feed_watchdog();
        status = plywise_balls_table_fill(&balls_table, &game, &position, SLICE);
    } while (status == PLYWISE_PENDING);
    if (status == PLYWISE_TABLE_FULL) {
        /* With no room for a table, the solver values each move in turn. */
        uint16_t legal[3];
        REQUIRE(plywise_balls_game_moves(&game, &position, legal, 3, &move_count));
        for (uint8_t i = 0; i < move_count; i++) {
            plywise_balls_position next = position;
            REQUIRE(plywise_balls_game_play(&game, &next, legal[i]));
            moves[i].take = legal[i];
            moves[i].value = -think_balls(&game, &next).value;
        }
    } else {
        REQUIRE(status);
        REQUIRE(plywise_balls_table_moves(&balls_table, &position, moves, 3, &move_count));
    }
    for (uint8_t i = 0; i < move_count; i++) {
        print_unsigned(' ', moves[i].take);
        print_signed(':', moves[i].value);
    }

    print("|");
    uint16_t turns = pile <= MAX_TURNS ? MAX_TURNS : 2;
    for (uint16_t best; turns-- != 0 && (best = think_balls(&game, &position).best) != 0;) {
        print_unsigned(' ', best);
        REQUIRE(plywise_balls_game_play(&game, &position, best));
    }
    REQUIRE(plywise_balls_game_outcome(&game, &position, &outcome));
    print_signed('|', outcome);
    print("\n");
}

/* From 1 to `most`, by xorshift with a fixed seed. */
static uint16_t roll(uint16_t most) {
    static uint32_t state = 1678;
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return (uint16_t)state % most + 1;
}

static void report_samples(void) {
    static const int32_t numbers[] = {1, 3, -2, 5, -3, 6, -2, -1, 1, 0};
    static const uint16_t takes[][3] = {{1, 2, 3}, {1, 4, 5}, {2, 3, 5}, {1, 7, 88}, {49, 96, 98}};
    static const uint8_t piles[][5] = {{1, 2, 3, 4, 5}, {10, 11, 12, 13, 15}, {7, 8, 9, 10, 11}};

    report_pool(1, 2, numbers, 6);
    report_pool(1, 2, numbers + 6, 2);
    report_pool(1, 2, numbers + 8, 2);
    for (uint8_t i = 0; i < 15; i++) {
        report_balls(PLYWISE_RULE_ODD, piles[i / 5][i % 5], takes[i / 5]);
    }
    report_balls(PLYWISE_RULE_ODD, UINT64_MAX, takes[3]);
    report_balls(PLYWISE_RULE_ODD, UINT64_MAX, takes[4]);
}

static void report_random_games(void) {
    for (uint8_t round = 0; round < RANDOM_GAMES; round++) {
        int32_t numbers[POOL_SIZE];
        uint16_t takes[3];
        for (uint8_t i = 0; i < POOL_SIZE; i++) {
            numbers[i] = (int32_t)roll(44) - 4;
        }
        report_pool(roll(3), 3 + round % (MAX_STEP - 2), numbers, POOL_SIZE);

        for (uint8_t i = 0; i < 3; i++) {
            takes[i] = roll(round % 3 == 0 ? 99 : 12);
        }
        report_balls(round % 4, round % 5 == 0 ? UINT64_MAX - roll(999) : roll(MAX_TURNS), takes);
    }
}

int main(void) {
    board_init();
    REQUIRE(plywise_pool_solver_init(&pool_solver));
    REQUIRE(plywise_pool_table_init(&pool_table));
    REQUIRE(plywise_balls_solver_init(&balls_solver));
    REQUIRE(plywise_balls_table_init(&balls_table));
    report_samples();
    report_random_games();
    print("done\n");
    board_exit();
    return 0;
}
