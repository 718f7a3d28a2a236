/* An exported header's functions, answered by the C library. It needs STEPS and sorted NUMBERS. */
#include <plywise.h>
#include <stdbool.h>
#include <stdlib.h>

typedef uint32_t toy_number;
typedef plywise_pool_position toy_game;

static const int32_t numbers[] = {NUMBERS};
enum { COUNT = sizeof numbers / sizeof numbers[0] };
static plywise_pool_game rules;
static plywise_pool_table table;

static inline void must(plywise_status status) {
    if (status != PLYWISE_OK) {
        abort();
    }
}

#define AT(last) (&(toy_game){{0, 0}, last, 0})

__attribute__((constructor)) static void solve(void) {
    const int32_t steps[] = {STEPS};
    must(plywise_pool_game_init_sorted(&rules, steps[0], steps[1], numbers, COUNT));
    must(plywise_pool_table_init(&table));
    must(plywise_pool_table_solve(&table, &rules, AT(0)));
}

static inline toy_number toy_move(const toy_game *game, toy_number index) {
    int32_t picks[COUNT];
    uint32_t count;
    must(plywise_pool_game_moves(&rules, game, picks, COUNT, &count));
    return index < count ? picks[index] : 0;
}

static inline int32_t toy_reply(const toy_game *game, uint8_t skill, uint32_t roll) {
    int32_t pick;
    must(plywise_pool_table_choose(&table, game, skill, roll, &pick));
    return pick;
}

static inline int8_t toy_result(const toy_game *game) {
    return (game->scores[0] > game->scores[1]) - (game->scores[0] < game->scores[1]);
}

static inline plywise_pool_answer answer(const toy_game *game) {
    plywise_pool_answer found;
    must(plywise_pool_table_answer(&table, game, &found));
    return found;
}

#define toy_start(game) (*(game) = *AT(0))
#define toy_last(game) (game)->last
#define toy_turn(game) (game)->turn
#define toy_is_over(game) (toy_move(game, 0) == 0)
#define toy_play(game, pick) (plywise_pool_game_play(&rules, game, pick) == PLYWISE_OK)
#define toy_value(last) answer(AT(last)).value
#define toy_best(last) answer(AT(last)).best
#define toy_choose(last, skill, roll) toy_reply(AT(last), skill, roll)
#define toy_is_legal(last, pick) toy_play(AT(last), pick)
