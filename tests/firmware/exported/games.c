/* Plays whole games through toy.h, and folds every result into one number. With QUERIES it asks
 * those instead. report.h says whether that number is the library's. Valid C89 too, for cc65. */
#ifndef QUERIES
#define TOY_GAME_ONLY
#endif
#include "report.h"
#include "toy.h"

static uint16_t digest, roll;

static void fold(uint16_t number) {
    digest = (uint16_t)((digest << 5) + digest + number);
    roll ^= (uint16_t)(roll << 7);
    roll ^= roll >> 9;
    roll ^= (uint16_t)(roll << 8);
}

#ifndef QUERIES
static toy_game game;

static void round_of(uint8_t round) {
    uint8_t turns;
#ifdef TOY_MAX_PILE
    /* Small piles are played to the end, and the largest for a while. */
    fold(toy_start(&game, (toy_number)(round & 1 ? TOY_MAX_PILE - round : round)));
#else
    toy_start(&game);
#endif
    for (turns = 0; turns < 40 && !toy_is_over(&game); turns++) {
        /* A large roll takes an emulator long. */
        const uint16_t some_roll = turns == 1 ? roll : roll >> 6;
        const toy_number reply = toy_reply(&game, (uint8_t)(round << 2), some_roll);
        fold((uint16_t)reply);
        fold((uint16_t)toy_move(&game, roll & 3));
        fold(toy_play(&game, roll & 8 ? reply : (toy_number)(reply + 1)));
        fold(toy_turn(&game));
#ifdef TOY_MAX_PILE
        fold((uint16_t)toy_pile(&game));
#else
        fold((uint16_t)toy_last(&game));
#endif
    }
    if (toy_is_over(&game)) {
        fold((uint16_t)toy_result(&game));
    }
}
#elif defined(TOY_MAX_PILE)
static void round_of(uint8_t round) {
    const uint32_t pile = round & 1 ? TOY_MAX_PILE - round : round;
    const uint32_t mine = roll, theirs = roll >> 3;
    fold((uint16_t)toy_value(pile, mine, theirs));
    fold(toy_best(pile, mine, theirs));
    fold(toy_choose(pile, mine, theirs, 60, mine << 16 | theirs));
    fold(toy_is_legal(pile, roll & 7));
}
#else
static void round_of(uint8_t round) {
    const int32_t last = (int32_t)round << SPREAD;
    fold((uint16_t)toy_value(last));
    fold((uint16_t)toy_best(last));
    fold((uint16_t)toy_choose(last, 60, (uint32_t)roll << 16 | digest));
    fold(toy_is_legal(last, last + (int32_t)(roll & 7)));
}
#endif

int main(void) {
    uint8_t round;
    digest = 0;
    roll = 1;
    for (round = 0; round < 32; round++) {
        round_of(round);
    }
    return report(digest);
}
