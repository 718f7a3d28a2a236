/* A program that uses every C name that the manual shows, at the default capacities. Change it only
 * together with an upgrade step in the changelog.
 *
 * With EXPORTED defined, it also plays two exported headers: toy.h has the takes 1, 2, 3 up to a pile
 * of 21, and deck.h has the pool 1, 2, 3, 5 with steps 1 to 2. */
#include <plywise.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

static int failures;
static int statuses_seen[PLYWISE_POOL_CHANGED + 1];

#define CHECK(fact) check(fact, #fact, __LINE__)
#define EXPECT(status, call) (statuses_seen[status] = 1, check((call) == status, #call, __LINE__))
#define OK(call) EXPECT(PLYWISE_OK, call)

static void check(int holds, const char *fact, int line) {
    if (!holds) {
        printf("line %d: %s\n", line, fact);
        failures++;
    }
}

static const int32_t sample[] = {1, 3, -2, 5, -3, 6};
static const int32_t sorted_sample[] = {-3, -2, 1, 3, 5, 6};
static const uint16_t one_two_three[] = {3, 1, 2, 1};

static plywise_pool_bitmap bitmap;
static plywise_pool_game pool_game;
static plywise_pool_solver pool_solver;
static plywise_pool_table pool_table;
static plywise_balls_game balls_game;
static plywise_balls_solver balls_solver;
static plywise_balls_table balls_table;

static void zeroed_objects_are_refused(void) {
    plywise_pool_position pool = {{0, 0}, 0, 0};
    plywise_balls_position balls = {5, {0, 0}, 0};
    plywise_pool_answer pool_answer;
    plywise_balls_answer balls_answer;
    EXPECT(PLYWISE_NOT_INITIALISED, plywise_pool_bitmap_insert(&bitmap, 1));
    EXPECT(PLYWISE_NOT_INITIALISED, plywise_pool_game_init(&pool_game, 1, 2, &bitmap));
    EXPECT(PLYWISE_NOT_INITIALISED, plywise_pool_game_play(&pool_game, &pool, 1));
    EXPECT(PLYWISE_NOT_INITIALISED, plywise_pool_solver_run(&pool_solver, 1, &pool_answer));
    EXPECT(PLYWISE_NOT_INITIALISED, plywise_pool_table_answer(&pool_table, &pool, &pool_answer));
    EXPECT(PLYWISE_NOT_INITIALISED, plywise_balls_game_play(&balls_game, &balls, 1));
    EXPECT(PLYWISE_NOT_INITIALISED, plywise_balls_solver_run(&balls_solver, 1, &balls_answer));
    EXPECT(PLYWISE_NOT_INITIALISED, plywise_balls_table_answer(&balls_table, &balls, &balls_answer));
}

/* Those of POJ 1678 and the Lanqiao Cup 2016. */
static void the_samples_take_one_call(void) {
    static const int32_t pools[][2] = {{-2, -1}, {1, 0}};
    static const uint16_t takes[][3] = {{1, 2, 3}, {1, 4, 5}, {2, 3, 5}};
    static const uint64_t piles[] = {1, 2, 3, 4, 5, 10, 11, 12, 13, 15, 7, 8, 9, 10, 11};
    plywise_pool_answer pool;
    plywise_balls_answer balls;

    OK(plywise_pool_solve(1, 2, sample, 6, &pool));
    CHECK(pool.value == -3 && pool.best == 1);
    for (int i = 0; i < 2; i++) {
        OK(plywise_pool_solve(1, 2, pools[i], 2, &pool));
        CHECK(pool.value == i && pool.best == i);
    }
    OK(plywise_pool_solve(1, 2, NULL, 0, &pool));
    for (int i = 0; i < 15; i++) {
        OK(plywise_balls_solve(takes[i / 5], 3, PLYWISE_RULE_ODD, piles[i], &balls));
        CHECK("-0+"[balls.value + 1] == "+0+0-0-0+++0000"[i]);
    }
}

static void each_rule_has_its_constant(void) {
    static const uint16_t two[] = {2}, three[] = {3};
    plywise_balls_answer answer;
    OK(plywise_balls_solve(three, 1, PLYWISE_RULE_ODD, 3, &answer));
    CHECK(answer.value == PLYWISE_WIN && answer.best == 3);
    OK(plywise_balls_solve(three, 1, PLYWISE_RULE_EVEN, 9, &answer));
    CHECK(answer.value == PLYWISE_WIN);
    OK(plywise_balls_solve(two, 1, PLYWISE_RULE_EVEN, 0, &answer));
    CHECK(answer.value == PLYWISE_DRAW && answer.best == 0);
    OK(plywise_balls_solve(two, 1, PLYWISE_RULE_LAST, UINT64_MAX, &answer));
    CHECK(answer.value == PLYWISE_WIN);
    OK(plywise_balls_solve(two, 1, PLYWISE_RULE_MISERE, UINT64_MAX, &answer));
    CHECK(answer.value == PLYWISE_LOSS);
}

static void a_pool_game_is_played_out(void) {
    plywise_pool_position position = {{0, 0}, 0, PLYWISE_FIRST};
    plywise_pool_answer answer, tabled;
    plywise_pool_move moves[2];
    plywise_outcome outcome;
    int32_t picks[2];
    uint32_t count;

    OK(plywise_pool_table_solve(&pool_table, &pool_game, &position));
    for (int turn = 0; turn < 4; turn++) {
        OK(plywise_pool_game_outcome(&pool_game, &position, &outcome));
        CHECK(outcome == PLYWISE_UNFINISHED);
        OK(plywise_pool_solver_solve(&pool_solver, &pool_game, &position, &answer));
        OK(plywise_pool_table_answer(&pool_table, &position, &tabled));
        CHECK(answer.value == tabled.value && answer.best == tabled.best);
        OK(plywise_pool_game_moves(&pool_game, &position, picks, 2, &count));
        CHECK(count == 1 && picks[0] == answer.best);
        OK(plywise_pool_table_moves(&pool_table, &position, moves, 2, &count));
        CHECK(count == 1 && moves[0].pick == answer.best && moves[0].value == answer.value);
        OK(plywise_pool_game_play(&pool_game, &position, answer.best));
    }
    CHECK(position.scores[0] == 6 && position.scores[1] == 9 && position.last == 6);
    OK(plywise_pool_game_outcome(&pool_game, &position, &outcome));
    CHECK(outcome == PLYWISE_LOSS && position.turn == PLYWISE_FIRST);
}

static void a_ball_game_is_played_out(void) {
    plywise_balls_position position = {15, {0, 0}, PLYWISE_FIRST};
    plywise_balls_answer answer, tabled;
    plywise_balls_move moves[3];
    plywise_outcome outcome;
    uint16_t takes[3];
    uint32_t count;

    OK(plywise_balls_game_init(&balls_game, one_two_three, 4, PLYWISE_RULE_ODD));
    OK(plywise_balls_table_solve(&balls_table, &balls_game, &position));
    OK(plywise_balls_game_moves(&balls_game, &position, takes, 3, &count));
    CHECK(count == 3 && takes[0] == 1 && takes[2] == 3);
    OK(plywise_balls_table_moves(&balls_table, &position, moves, 3, &count));
    CHECK(moves[0].value == PLYWISE_LOSS && moves[1].take == 2 && moves[1].value == PLYWISE_WIN);
    for (int turn = 0; turn < 8; turn++) {
        OK(plywise_balls_solver_solve(&balls_solver, &balls_game, &position, 15, &answer));
        OK(plywise_balls_table_answer(&balls_table, &position, &tabled));
        CHECK(answer.value == tabled.value && answer.best == tabled.best);
        OK(plywise_balls_game_play(&balls_game, &position, answer.best));
    }
    CHECK(position.pile == 0 && position.held[0] == 11 && position.held[1] == 4);
    OK(plywise_balls_game_outcome(&balls_game, &position, &outcome));
    CHECK(outcome == PLYWISE_WIN);
}

static void sizes_are_exported(void) {
    CHECK(plywise_version() == PLYWISE_VERSION && plywise_layout() == PLYWISE_LAYOUT_);
    CHECK(plywise_pool_bitmap_size() <= sizeof(plywise_pool_bitmap));
    CHECK(plywise_pool_game_size() <= sizeof(plywise_pool_game));
    CHECK(plywise_pool_solver_size() <= sizeof(plywise_pool_solver));
    CHECK(plywise_pool_table_size() <= sizeof(plywise_pool_table));
    CHECK(plywise_balls_game_size() <= sizeof(plywise_balls_game));
    CHECK(plywise_balls_solver_size() <= sizeof(plywise_balls_solver));
    CHECK(plywise_balls_table_size() <= sizeof(plywise_balls_table));
}

static void tables_fill_in_slices(void) {
    static const int32_t numbers[] = {1, 2, 3, 5};
    const plywise_pool_position pool = {{0, 0}, 0, PLYWISE_FIRST};
    const plywise_balls_position balls = {15, {0, 0}, PLYWISE_FIRST};
    int32_t pick = 0;
    uint16_t take = 0;

    OK(plywise_pool_game_init_sorted(&pool_game, 1, 2, numbers, 4));
    OK(plywise_pool_table_init_checked(&pool_table, plywise_pool_table_size(), plywise_layout()));
    OK(plywise_pool_table_start(&pool_table, &pool_game, &pool));
    EXPECT(PLYWISE_PENDING, plywise_pool_table_run(&pool_table, 1));
    EXPECT(PLYWISE_NOT_IN_TABLE, plywise_pool_table_choose(&pool_table, &pool, 100, 0, &pick));
    OK(plywise_pool_table_run(&pool_table, 99));
    EXPECT(PLYWISE_NOT_STARTED, plywise_pool_table_run(&pool_table, 99));
    OK(plywise_pool_table_choose(&pool_table, &pool, 100, 0, &pick));

    OK(plywise_balls_game_init(&balls_game, one_two_three, 4, PLYWISE_RULE_ODD));
    OK(plywise_balls_table_start(&balls_table, &balls_game, &balls));
    EXPECT(PLYWISE_PENDING, plywise_balls_table_run(&balls_table, 1));
    OK(plywise_balls_solver_start(&balls_solver, &balls_game, &balls, 99));
    OK(plywise_balls_table_run(&balls_table, 99));
    OK(plywise_balls_table_choose(&balls_table, &balls, 0, 200, &take));
    CHECK(pick == 2 && take == 3);
}

static void a_main_loop_needs_one_call(void) {
    static const uint16_t one_four_five[] = {1, 4, 5};
    plywise_pool_position pool = {{0, 0}, 0, PLYWISE_FIRST};
    plywise_balls_position balls = {15, {0, 0}, PLYWISE_FIRST};
    plywise_pool_answer pool_answer;
    plywise_balls_answer balls_answer;

    OK(plywise_pool_game_init_sorted(&pool_game, 1, 3, sorted_sample, 6));
    EXPECT(PLYWISE_PENDING, plywise_pool_table_fill(&pool_table, &pool_game, &pool, 3));
    OK(plywise_pool_table_fill(&pool_table, &pool_game, &pool, 3));
    OK(plywise_pool_table_fill(&pool_table, &pool_game, &pool, 0));
    OK(plywise_pool_table_answer(&pool_table, &pool, &pool_answer));
    CHECK(pool_answer.value == 4 && pool_answer.best == 1);

    OK(plywise_balls_game_init(&balls_game, one_four_five, 3, PLYWISE_RULE_ODD));
    EXPECT(PLYWISE_PENDING, plywise_balls_table_fill(&balls_table, &balls_game, &balls, 10));
    OK(plywise_balls_table_fill(&balls_table, &balls_game, &balls, 10));
    OK(plywise_balls_table_fill(&balls_table, &balls_game, &balls, 0));
    OK(plywise_balls_table_answer(&balls_table, &balls, &balls_answer));
    CHECK(balls_answer.value == PLYWISE_WIN);
}

static void pool_errors_leave_outputs_alone(void) {
    static const int32_t wide[] = {1, 40000};
    static int32_t many[10000];
    plywise_pool_position position = {{INT64_MAX, 0}, 0, PLYWISE_FIRST}, before = position;
    plywise_pool_answer answer = {77, 77};
    plywise_pool_game copy = pool_game;
    uint32_t count = 77;
    int32_t pick = 77;

    EXPECT(PLYWISE_NOT_INITIALISED, plywise_pool_game_play(&copy, &position, 1));
    EXPECT(PLYWISE_BAD_POINTER, plywise_pool_solve(1, 2, NULL, 1, &answer));
    EXPECT(PLYWISE_BAD_POINTER, plywise_pool_solver_solve(&pool_solver, &pool_game, NULL, &answer));
    EXPECT(PLYWISE_HEADER_MISMATCH, plywise_pool_bitmap_init_checked(&bitmap, 8, PLYWISE_LAYOUT_));
    EXPECT(PLYWISE_INVALID_STEPS, plywise_pool_solve(2, 1, sample, 6, &answer));
    EXPECT(PLYWISE_NUMBER_TOO_LARGE, plywise_pool_solve(1, 2, wide, 2, &answer));
    EXPECT(PLYWISE_NOT_SORTED, plywise_pool_game_init_sorted(&pool_game, 1, 2, sample, 6));
    EXPECT(PLYWISE_ILLEGAL_MOVE, plywise_pool_game_play(&pool_game, &position, 2));
    EXPECT(PLYWISE_SCORE_OVERFLOW, plywise_pool_game_play(&pool_game, &position, 1));
    CHECK(memcmp(&position, &before, sizeof position) == 0);

    OK(plywise_pool_game_init(&pool_game, 1, 2, &bitmap));
    OK(plywise_pool_solver_start(&pool_solver, &pool_game, &position));
    EXPECT(PLYWISE_PENDING, plywise_pool_solver_run(&pool_solver, 1, &answer));
    OK(plywise_pool_bitmap_insert(&bitmap, 2));
    EXPECT(PLYWISE_POOL_CHANGED, plywise_pool_solver_run(&pool_solver, 99, &answer));
    EXPECT(PLYWISE_ARRAY_FULL, plywise_pool_game_moves(&pool_game, &position, &pick, 1, &count));
    CHECK(pick == 77 && count == 77);
    OK(plywise_pool_game_moves(&pool_game, &position, NULL, 0, &count));
    CHECK(count == 2);
    OK(plywise_pool_bitmap_contains(&bitmap, 2, &count));
    CHECK(count == 1);
    OK(plywise_pool_bitmap_remove(&bitmap, 2));
    OK(plywise_pool_bitmap_contains(&bitmap, 2, &count));
    CHECK(count == 0);

    for (int32_t i = 0; i < 10000; i++) {
        many[i] = i + 1;
    }
    EXPECT(PLYWISE_WINDOW_FULL, plywise_pool_solve(500, 501, many, 9999, &answer));
    OK(plywise_pool_game_init_sorted(&pool_game, 1, 2, many, 10000));
    EXPECT(PLYWISE_TABLE_FULL,
           plywise_pool_table_solve(&pool_table, &pool_game, &position));
    EXPECT(PLYWISE_NOT_IN_TABLE, plywise_pool_table_answer(&pool_table, &position, &answer));
    OK(plywise_pool_solver_init(&pool_solver));
    EXPECT(PLYWISE_NOT_STARTED, plywise_pool_solver_run(&pool_solver, 1, &answer));
    position.last = -1;
    EXPECT(PLYWISE_INVALID_POSITION, plywise_pool_game_play(&pool_game, &position, 1));
    CHECK(answer.value == 77 && answer.best == 77);
}

static void ball_errors_leave_outputs_alone(void) {
    static const uint16_t takes[] = {1, 7, 88, 100, 0};
    plywise_balls_position position = {UINT64_MAX, {0, 0}, PLYWISE_FIRST};
    plywise_balls_answer answer = {77, 77};

    EXPECT(PLYWISE_INVALID_TAKES, plywise_balls_solve(takes, 5, PLYWISE_RULE_ODD, 9, &answer));
    EXPECT(PLYWISE_WINDOW_FULL, plywise_balls_solve(takes, 4, PLYWISE_RULE_ODD, 9, &answer));
    EXPECT(PLYWISE_INVALID_RULE, plywise_balls_solve(takes, 3, 4, 9, &answer));
    EXPECT(PLYWISE_TOO_MANY_TAKES, plywise_balls_game_init(&balls_game, takes, 4, 0));
    OK(plywise_balls_game_init(&balls_game, takes, 3, PLYWISE_RULE_ODD));
    EXPECT(PLYWISE_BUDGET_SPENT,
           plywise_balls_solver_solve(&balls_solver, &balls_game, &position, 999, &answer));
    EXPECT(PLYWISE_TABLE_FULL,
           plywise_balls_table_solve(&balls_table, &balls_game, &position));
    EXPECT(PLYWISE_ILLEGAL_MOVE, plywise_balls_game_play(&balls_game, &position, 2));
    EXPECT(PLYWISE_ILLEGAL_MOVE, plywise_balls_game_play(&balls_game, &position, 65536 + 7));
    position.turn = 2;
    EXPECT(PLYWISE_INVALID_POSITION, plywise_balls_game_play(&balls_game, &position, 1));
    CHECK(answer.value == 77 && answer.best == 77 && position.pile == UINT64_MAX);
}

static void every_status_was_seen_and_has_its_own_text(void) {
    for (plywise_status status = 0; status <= PLYWISE_POOL_CHANGED; status++) {
        CHECK(statuses_seen[status]);
        for (plywise_status other = -1; other < status; other++) {
            CHECK(strcmp(plywise_status_text(status), plywise_status_text(other)) != 0);
        }
    }
    CHECK(strcmp(plywise_status_text(PLYWISE_POOL_CHANGED + 1), "unknown status") == 0);
}

static void numbers_and_layouts_are_as_released(void) {
    static const plywise_status statuses[] = {
        PLYWISE_OK, PLYWISE_PENDING, PLYWISE_BAD_POINTER, PLYWISE_NOT_INITIALISED,
        PLYWISE_HEADER_MISMATCH, PLYWISE_INVALID_STEPS, PLYWISE_INVALID_TAKES, PLYWISE_INVALID_RULE,
        PLYWISE_INVALID_POSITION, PLYWISE_NOT_SORTED, PLYWISE_ILLEGAL_MOVE, PLYWISE_SCORE_OVERFLOW,
        PLYWISE_NUMBER_TOO_LARGE, PLYWISE_TOO_MANY_TAKES, PLYWISE_WINDOW_FULL, PLYWISE_TABLE_FULL,
        PLYWISE_ARRAY_FULL, PLYWISE_BUDGET_SPENT, PLYWISE_NOT_IN_TABLE, PLYWISE_NOT_STARTED,
        PLYWISE_POOL_CHANGED};
    for (plywise_status status = 0; status <= 20; status++) {
        CHECK(statuses[status] == status);
    }
    CHECK(PLYWISE_LOSS == -1 && PLYWISE_DRAW == 0 && PLYWISE_WIN == 1 && PLYWISE_UNFINISHED == 2);
    CHECK(PLYWISE_FIRST == 0 && PLYWISE_SECOND == 1 && PLYWISE_BALLS_DEFAULT_BUDGET == 1 << 24);
    CHECK(PLYWISE_RULE_ODD == 0 && PLYWISE_RULE_EVEN == 1);
    CHECK(PLYWISE_RULE_LAST == 2 && PLYWISE_RULE_MISERE == 3);
    CHECK(PLYWISE_POOL_MAX_NUMBER == 9999 && PLYWISE_POOL_MAX_STEP == 100);
    CHECK(PLYWISE_POOL_TABLE_ENTRIES == 9999 && PLYWISE_BALLS_TABLE_ROWS == 999);
    CHECK(PLYWISE_BALLS_MAX_TAKE == 99 && PLYWISE_BALLS_MAX_TAKES == 3);
    CHECK(offsetof(plywise_pool_position, last) == 16 && offsetof(plywise_pool_position, turn) == 20);
    CHECK(offsetof(plywise_balls_position, held) == 8 && offsetof(plywise_balls_position, turn) == 24);
    CHECK(offsetof(plywise_pool_answer, best) == 4 && sizeof(plywise_pool_answer) == 8);
    CHECK(offsetof(plywise_pool_move, value) == 4 && sizeof(plywise_pool_move) == 8);
    CHECK(offsetof(plywise_balls_answer, best) == 2 && sizeof(plywise_balls_answer) == 4);
    CHECK(offsetof(plywise_balls_move, value) == 2 && sizeof(plywise_balls_move) == 4);
}

#ifdef EXPORTED
#include "deck.h"
#include "toy.h"

static void headers_answer_queries(void) {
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

/* The first player is perfect, and the second always takes 1. */
static void the_ball_header_plays(void) {
    toy_game game, saved;
    toy_number held = 0;
    CHECK(sizeof(toy_number) == 1 && toy_start(&game, 15));
    CHECK(!toy_start(&game, TOY_MAX_PILE + 1) && toy_pile(&game) == 15);
    CHECK(toy_move(&game, 0) == 1 && toy_move(&game, 2) == 3 && toy_move(&game, 3) == 0);
    CHECK(toy_reply(&game, 100, 0) == 2 && toy_reply(&game, 0, 200) == 3);
    CHECK(!toy_play(&game, 4) && !toy_play(&game, 0) && toy_turn(&game) == 0);
    saved = game;
    while (!toy_is_over(&game)) {
        const toy_number take = toy_turn(&game) == 0 ? toy_reply(&game, 100, 0) : 1;
        held += toy_turn(&game) == 0 ? take : 0;
        if (!toy_play(&game, take)) {
            break;
        }
    }
    CHECK(toy_is_over(&game) && toy_pile(&game) == 0 && held % 2 == 1 && toy_result(&game) == 1);
    CHECK(toy_reply(&game, 100, 0) == 0 && toy_move(&game, 0) == 0 && toy_pile(&saved) == 15);
}

static void the_pool_header_plays(void) {
    deck_game game;
    deck_start(&game);
    CHECK(sizeof(deck_number) == 1 && deck_last(&game) == 0 && deck_turn(&game) == 0);
    CHECK(deck_move(&game, 0) == 1 && deck_move(&game, 1) == 2 && deck_move(&game, 2) == 0);
    CHECK(deck_reply(&game, 100, 0) == 2 && !deck_play(&game, 3));
    /* The first player slips, and scores 1 + 3 against 2 + 5. */
    CHECK(deck_play(&game, 1) && deck_turn(&game) == 1 && deck_reply(&game, 100, 0) == 2);
    CHECK(deck_play(&game, 2) && deck_play(&game, 3) && !deck_is_over(&game));
    CHECK(deck_play(&game, 5) && deck_is_over(&game) && deck_last(&game) == 5);
    CHECK(deck_result(&game) == -1 && deck_reply(&game, 100, 0) == 0);
}
#endif

int main(void) {
    numbers_and_layouts_are_as_released();
    sizes_are_exported();
    zeroed_objects_are_refused();
    the_samples_take_one_call();
    each_rule_has_its_constant();

    OK(plywise_pool_bitmap_init(&bitmap));
    OK(plywise_pool_solver_init(&pool_solver));
    OK(plywise_pool_table_init(&pool_table));
    OK(plywise_balls_solver_init(&balls_solver));
    OK(plywise_balls_table_init(&balls_table));
    tables_fill_in_slices();
    a_main_loop_needs_one_call();
    for (int i = 0; i < 6; i++) {
        OK(plywise_pool_bitmap_insert(&bitmap, sample[i]));
    }
    OK(plywise_pool_game_init(&pool_game, 1, 2, &bitmap));
    a_pool_game_is_played_out();
    OK(plywise_pool_game_init_sorted(&pool_game, 1, 2, sorted_sample, 6));
    a_pool_game_is_played_out();
    a_ball_game_is_played_out();

    pool_errors_leave_outputs_alone();
    ball_errors_leave_outputs_alone();
    every_status_was_seen_and_has_its_own_text();
#ifdef EXPORTED
    headers_answer_queries();
    the_ball_header_plays();
    the_pool_header_plays();
#endif
    printf("%d failures\n", failures);
    return failures != 0;
}
