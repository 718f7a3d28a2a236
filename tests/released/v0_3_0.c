/* What 0.3.0 added: a whole game from each exported header. toy.h has the takes 1, 2, 3 up to a pile of
 * 21, and deck.h the pool 1, 2, 3, 5 with steps 1 to 2. It never changes. */
#include <plywise.h>
#include <stdio.h>

#define TOY_GAME_ONLY
#define DECK_GAME_ONLY
#include "deck.h"
#include "toy.h"

static int failures;

#define CHECK(fact) ((fact) ? 0 : (printf("line %d: %s\n", __LINE__, #fact), failures++))

/* With _GAME_ONLY, the queries' names are free. */
static const int toy_value = 1, deck_value = 1;

/* The first player is perfect, and the second always takes 1. */
static void balls(void) {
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

static void pool(void) {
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

int main(void) {
    CHECK(PLYWISE_VERSION >= 300 && plywise_version() >= 300 && toy_value == deck_value);
    balls();
    pool();
    printf("%d failures\n", failures);
    return failures != 0;
}
