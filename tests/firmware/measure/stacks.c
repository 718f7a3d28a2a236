/* Paints the stack under every function of the archive. Each line is FUNCTION STACK_BYTES. */
#include <plywise.h>

#include "board.h"
#include "paint.h"
#include "print.h"

static void report(const char *function, uint16_t stack) {
    print(function);
    print_unsigned(' ', stack);
    print("\n");
}

/* For a call that must succeed, so that it goes deep. */
#define PAINTED(function, ...)                                                                     \
    do {                                                                                           \
        paint_stack();                                                                             \
        plywise_status status = function(__VA_ARGS__);                                             \
        report(#function, stack_used());                                                           \
        REQUIRE(status);                                                                           \
    } while (0)

#define PAINTED_GETTER(function, argument)                                                         \
    (paint_stack(), function(argument), report(#function, stack_used()))

#define PAINTED_INIT(function, object) PAINTED(function, &object, sizeof object, PLYWISE_LAYOUT_)

static void paint_pool(void) {
    static const int32_t numbers[] = {1, 3, 3, 5, 6};
    static plywise_pool_bitmap bitmap;
    static plywise_pool_solver solver;
    static plywise_pool_table table;
    static plywise_pool_game game;
    static plywise_pool_position position;
    plywise_pool_answer answer;
    plywise_pool_move moves[2];
    plywise_outcome outcome;
    int32_t picks[2];
    uint32_t count;

    PAINTED(plywise_pool_solve, 1, 2, numbers, 5, &answer);
    PAINTED_INIT(plywise_pool_bitmap_init_checked, bitmap);
    PAINTED_INIT(plywise_pool_solver_init_checked, solver);
    PAINTED_INIT(plywise_pool_table_init_checked, table);
    PAINTED(plywise_pool_bitmap_insert, &bitmap, 100);
    PAINTED(plywise_pool_bitmap_contains, &bitmap, 100, &count);
    PAINTED(plywise_pool_bitmap_remove, &bitmap, 100);
    PAINTED(plywise_pool_game_init_checked, &game, sizeof game, PLYWISE_LAYOUT_, 1, 2, &bitmap);
    PAINTED(plywise_pool_game_init_sorted_checked, &game, sizeof game, PLYWISE_LAYOUT_, 1, 2,
            numbers, 5);
    PAINTED(plywise_pool_solver_start, &solver, &game, &position);
    PAINTED(plywise_pool_solver_run, &solver, 100, &answer);
    PAINTED(plywise_pool_table_fill, &table, &game, &position, 1000);
    PAINTED(plywise_pool_table_start, &table, &game, &position);
    PAINTED(plywise_pool_table_run, &table, 1000);
    PAINTED(plywise_pool_table_choose, &table, &position, 100, 0, picks);
    PAINTED(plywise_pool_table_solve, &table, &game, &position);
    PAINTED(plywise_pool_table_answer, &table, &position, &answer);
    PAINTED(plywise_pool_table_moves, &table, &position, moves, 2, &count);
    PAINTED(plywise_pool_game_moves, &game, &position, picks, 2, &count);
    PAINTED(plywise_pool_game_outcome, &game, &position, &outcome);
    PAINTED(plywise_pool_game_play, &game, &position, 1);
}

static void paint_balls(void) {
    static const uint16_t takes[] = {1, 2, 3};
    static plywise_balls_solver solver;
    static plywise_balls_table table;
    static plywise_balls_game game;
    static plywise_balls_position position = {UINT64_MAX, {0, 0}, PLYWISE_FIRST};
    plywise_balls_answer answer;
    plywise_balls_move moves[3];
    plywise_outcome outcome;
    uint16_t legal[3];
    uint32_t count;

    PAINTED(plywise_balls_solve, takes, 3, PLYWISE_RULE_ODD, UINT64_MAX, &answer);
    PAINTED_INIT(plywise_balls_solver_init_checked, solver);
    PAINTED_INIT(plywise_balls_table_init_checked, table);
    PAINTED(plywise_balls_game_init_checked, &game, sizeof game, PLYWISE_LAYOUT_, takes, 3,
            PLYWISE_RULE_ODD);
    PAINTED(plywise_balls_solver_start, &solver, &game, &position, 1000);
    REQUIRE(plywise_balls_solver_run(&solver, 1000, &answer) != PLYWISE_PENDING);
    PAINTED(plywise_balls_solver_run, &solver, 1000, &answer);
    PAINTED(plywise_balls_table_fill, &table, &game, &position, 1000);
    PAINTED(plywise_balls_table_start, &table, &game, &position);
    PAINTED(plywise_balls_table_run, &table, 1000);
    PAINTED(plywise_balls_table_choose, &table, &position, 100, 0, legal);
    PAINTED(plywise_balls_table_solve, &table, &game, &position);
    PAINTED(plywise_balls_table_answer, &table, &position, &answer);
    PAINTED(plywise_balls_table_moves, &table, &position, moves, 3, &count);
    PAINTED(plywise_balls_game_moves, &game, &position, legal, 3, &count);
    PAINTED(plywise_balls_game_outcome, &game, &position, &outcome);
    PAINTED(plywise_balls_game_play, &game, &position, 1);
}

int main(void) {
    board_init();
    paint_pool();
    paint_balls();
    PAINTED_GETTER(plywise_version, );
    PAINTED_GETTER(plywise_layout, );
    PAINTED_GETTER(plywise_pool_bitmap_size, );
    PAINTED_GETTER(plywise_pool_game_size, );
    PAINTED_GETTER(plywise_pool_solver_size, );
    PAINTED_GETTER(plywise_pool_table_size, );
    PAINTED_GETTER(plywise_balls_game_size, );
    PAINTED_GETTER(plywise_balls_solver_size, );
    PAINTED_GETTER(plywise_balls_table_size, );
    PAINTED_GETTER(plywise_status_text, PLYWISE_POOL_CHANGED);
    print("done\n");
    board_exit();
    return 0;
}
