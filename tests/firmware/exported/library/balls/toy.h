/* An exported header's functions, answered by the C library. It needs TAKES, RULE and TOY_MAX_PILE. */
#include <plywise.h>
#include <stdbool.h>
#include <stdlib.h>

typedef uint32_t toy_number;
typedef plywise_balls_position toy_game;

static plywise_balls_game rules;
static plywise_balls_table table;

static inline void must(plywise_status status) {
    if (status != PLYWISE_OK) {
        abort();
    }
}

__attribute__((constructor)) static void solve(void) {
    static const uint16_t takes[] = {TAKES};
    const toy_game largest = {TOY_MAX_PILE, {0, 0}, 0};
    must(plywise_balls_game_init(&rules, takes, sizeof takes / sizeof takes[0], RULE));
    must(plywise_balls_table_init(&table));
    must(plywise_balls_table_solve(&table, &rules, &largest));
}

static inline bool toy_start(toy_game *game, toy_number pile) {
    *game = (toy_game){pile, {0, 0}, 0};
    return true;
}

static inline toy_number toy_move(const toy_game *game, toy_number index) {
    uint16_t takes[PLYWISE_BALLS_MAX_TAKES];
    uint32_t count;
    must(plywise_balls_game_moves(&rules, game, takes, PLYWISE_BALLS_MAX_TAKES, &count));
    return index < count ? takes[index] : 0;
}

static inline uint16_t toy_reply(const toy_game *game, uint8_t skill, uint32_t roll) {
    uint16_t take;
    must(plywise_balls_table_choose(&table, game, skill, roll, &take));
    return take;
}

static inline int8_t toy_result(const toy_game *game) {
    plywise_outcome outcome;
    must(plywise_balls_game_outcome(&rules, game, &outcome));
    return (int8_t)(game->turn == PLYWISE_FIRST ? outcome : -outcome);
}

static inline plywise_balls_answer answer(const toy_game *game) {
    plywise_balls_answer found;
    must(plywise_balls_table_answer(&table, game, &found));
    return found;
}

#define AT(pile, mine, theirs) (&(toy_game){pile, {mine, theirs}, 0})
#define toy_pile(game) (game)->pile
#define toy_turn(game) (game)->turn
#define toy_is_over(game) (toy_move(game, 0) == 0)
#define toy_play(game, take) (plywise_balls_game_play(&rules, game, take) == PLYWISE_OK)
#define toy_value(pile, mine, theirs) answer(AT(pile, mine, theirs)).value
#define toy_best(pile, mine, theirs) answer(AT(pile, mine, theirs)).best
#define toy_choose(pile, mine, theirs, skill, roll) toy_reply(AT(pile, mine, theirs), skill, roll)
#define toy_is_legal(pile, take) toy_play(AT(pile, 0, 0), take)
