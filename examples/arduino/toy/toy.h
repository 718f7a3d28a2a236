/*
 * A perfect strategy for this game:
 *
 * Players take turns to take balls from the pile. You may take: 1, 3, 4.
 * The game ends when too few balls are left to take.
 * If just one player then holds an odd number of balls, that player wins.
 * Otherwise it is a draw.
 *
 * A game in progress. Its only RAM is a toy_game, which may be copied, and a little stack.
 *
 *   toy_start(&game, pile)         false, with nothing changed, above TOY_MAX_PILE
 *   toy_pile(&game)
 *   toy_move(&game, index)         the legal moves, ascending from index 0; then 0
 *   toy_play(&game, move)          false, with nothing changed, if the move is illegal
 *   toy_reply(&game, skill, roll)  an opponent's move, or 0 if the game is over; it does not play
 *   toy_turn(&game)                0 if the first player is to move, else 1
 *   toy_is_over(&game)
 *   toy_result(&game)              once it is over, for the first player: 1, 0 or -1
 *
 * With odds of `skill` in 100 the opponent plays its strongest move, and otherwise any legal one.
 * Give it a fresh random `roll` each turn, of 15 bits or more.
 *
 * Queries about any position. Define TOY_GAME_ONLY before this header to leave them out.
 *
 *   toy_value(pile, mine, theirs)  1 if the player to move wins, 0 for a draw, -1 for a loss
 *   toy_best(pile, mine, theirs)   the smallest best take, or 0 if the game has ended
 *   toy_choose(pile, mine, theirs, skill, roll)    as toy_reply
 *   toy_is_legal(pile, take)
 *
 * `mine` and `theirs` are the balls that the player to move and the opponent hold. Above
 * TOY_MAX_PILE, a value is 2 and a move is 0.
 *
 * Tables: 38 bytes for a game in progress, and 24 more for the queries.
 * Made by: plywise export balls --takes 1,3,4 --rule odd --name toy
 */
#ifndef PLYWISE_EXPORT_toy_H
#define PLYWISE_EXPORT_toy_H

#ifdef PLYWISE_EXPORT_TOY_MACROS
#error "Two headers have names that differ only in case, so both would use the macros TOY_..."
#endif
#define PLYWISE_EXPORT_TOY_MACROS

#include <stdbool.h>
#include <stdint.h>

/* cc65 has no `inline`, and SDCC 4.2 gives wrong moves with it. */
#if defined(__SDCC) || defined(__CC65__)
#define toy_FUNCTION_ static
#else
#define toy_FUNCTION_ static inline
#endif

/* In C++ this is a template, since a cast that one chip needs is warned about as useless on another. */
#ifdef __cplusplus
extern "C++" {
template <typename To, typename From> static inline To toy_cast_(From value) {
    return static_cast<To>(value);
}
}
#define toy_CAST_(type, value) toy_cast_<type>(value)
#define toy_PUN_(type, value) reinterpret_cast<type>(value)
#else
#define toy_CAST_(type, value) ((type)(value))
#define toy_PUN_(type, value) ((type)(value))
#endif

/* Most compilers leave constants in flash. These chips would copy them to RAM. */
#if defined(__AVR_TINY__)
/* The ATtiny10 and its kin see their flash from address 0x4000, which older compilers do not add. */
#define toy_IN_FLASH_ __attribute__((__progmem__))
#define toy_READ_(type, width, table, index) \
    (*toy_PUN_(const type *, toy_PUN_(uintptr_t, &table[index]) | 0x4000))
#elif defined(__AVR__)
#include <avr/pgmspace.h>
#define toy_IN_FLASH_ PROGMEM
#ifdef __AVR_HAVE_ELPM__
#define toy_READ_(type, width, table, index) \
    toy_CAST_(type, pgm_read_##width##_far(pgm_get_far_address(table) + (index) * sizeof(type)))
#else
#define toy_READ_(type, width, table, index) toy_CAST_(type, pgm_read_##width(&table[index]))
#endif
#elif defined(ESP8266) || defined(__XTENSA_CALL0_ABI__)
/* The ESP8266 reads its flash only in whole, aligned words. */
#define toy_IN_FLASH_ __attribute__((section(".irom.text"), aligned(4)))
#define toy_READ_(type, width, table, index) toy_CAST_(type, toy_word_at_(&table[index]))
static inline uint32_t toy_word_at_(const void *item) {
    typedef const volatile uint32_t __attribute__((may_alias)) *word_pointer;
    const uintptr_t address = toy_PUN_(uintptr_t, item);
    return *toy_PUN_(word_pointer, address - (address & 3)) >> (8 * (address & 3));
}
#else
#define toy_IN_FLASH_
#define toy_READ_(type, width, table, index) table[index]
#endif

/* It holds every move, and all else that a game in progress counts. */
typedef uint32_t toy_number;

#define TOY_MAX_PILE UINT32_C(4294967295)

typedef struct {
    toy_number pile_;
    /* 2 if the player to move holds an odd count, plus 1 if the other does. */
    uint8_t held_;
    uint8_t turn_;
} toy_game;

static const uint8_t toy_takes_[] toy_IN_FLASH_ = {
    1, 3, 4,
};

/* Of an ended game, for the first player: by `held_` on that player's turn, then on the other's. */
static const int8_t toy_results_[] toy_IN_FLASH_ = {
    0, -1, 1, 0, 0, 1, -1, 0,
};

/* The index of the strongest take, in base 4. Each digit has a table with a byte for each pile, and
 * two bits of that for each value of `held_`. */
static const uint8_t toy_digits1_[] toy_IN_FLASH_ = {
    0x00, 0x00, 0x00, 0x01, 0x24, 0x80, 0x08, 0x00, 0x10, 0x42, 0x14, 0x82, 0x04, 0x80, 0x04, 0x40,
    0x18, 0x02, 0x20, 0x00, 0x04, 0x81, 0x14, 0x82, 0x10, 0x02, 0x10,
};

toy_FUNCTION_ bool toy_start(toy_game *game, uint32_t pile) {
    game->pile_ = toy_CAST_(toy_number, pile);
    game->held_ = 0;
    game->turn_ = 0;
    return true;
}

toy_FUNCTION_ toy_number toy_pile(const toy_game *game) {
    return game->pile_;
}

toy_FUNCTION_ toy_number toy_move(const toy_game *game, uint32_t index) {
    toy_number take;
    if (index >= 3u) {
        return 0;
    }
    take = toy_READ_(uint8_t, byte, toy_takes_, toy_CAST_(toy_number, index));
    return take <= game->pile_ ? take : 0;
}

toy_FUNCTION_ bool toy_play(toy_game *game, uint32_t move) {
    toy_number index, legal;
    uint8_t held = game->held_;
    for (index = 0; (legal = toy_move(game, index)) != 0; index++) {
        if (legal == move) {
            game->pile_ = toy_CAST_(toy_number, game->pile_ - legal);
            game->held_ = toy_CAST_(uint8_t, ((held & 1u) << 1) | ((((held & 2u) >> 1) ^ legal) & 1u));
            game->turn_ = !game->turn_;
            return true;
        }
    }
    return false;
}

toy_FUNCTION_ int8_t toy_result(const toy_game *game) {
    const uint8_t ending = toy_CAST_(uint8_t, (game->turn_ << 2) | game->held_);
    return toy_READ_(int8_t, byte, toy_results_, ending);
}

/* value % divisor, which a small chip would need a large helper for. */
toy_FUNCTION_ toy_number toy_remainder_(toy_number value, toy_number divisor) {
    toy_number multiple = divisor;
    while (multiple <= value >> 1) {
        multiple = toy_CAST_(toy_number, multiple << 1);
    }
    for (; value >= divisor; multiple = toy_CAST_(toy_number, multiple >> 1)) {
        if (value >= multiple) {
            value = toy_CAST_(toy_number, value - multiple);
        }
    }
    return value;
}

toy_FUNCTION_ uint8_t toy_digit_(uint8_t digits, uint8_t held) {
    for (; held != 0; held--) {
        digits = toy_CAST_(uint8_t, digits >> 2);
    }
    return digits & 3;
}

/* The index of the strongest take. */
toy_FUNCTION_ toy_number toy_strongest_(const toy_game *game) {
    toy_number pile = game->pile_, index = 0;
    if (pile > 26u) {
        pile = toy_CAST_(toy_number, pile - 3u);
        pile = toy_CAST_(toy_number, 3u + toy_remainder_(pile, 24u));
    }
    index = toy_CAST_(toy_number, (index << 2) |
        toy_digit_(toy_READ_(uint8_t, byte, toy_digits1_, pile), game->held_));
    return index;
}

toy_FUNCTION_ uint8_t toy_turn(const toy_game *game) {
    return game->turn_;
}

toy_FUNCTION_ bool toy_is_over(const toy_game *game) {
    return toy_move(game, 0) == 0;
}

/* With roll % 100 < skill it is the strongest move, and otherwise move roll / 100 % count. Small
 * chips cannot divide, so this counts the hundreds off round the moves. */
toy_FUNCTION_ toy_number toy_reply(const toy_game *game, uint8_t skill, uint16_t roll) {
    toy_number index = 0;
    while (roll >= 100) {
        roll = toy_CAST_(uint16_t, roll - 100);
        index++;
        if (toy_move(game, index) == 0) {
            index = 0;
        }
    }
    if (toy_CAST_(uint8_t, roll) < skill) {
        index = toy_strongest_(game);
    }
    return toy_move(game, index);
}

#ifndef TOY_GAME_ONLY

/* value % divisor, which a small chip would need a large helper for. */
toy_FUNCTION_ uint32_t toy_wide_remainder_(uint32_t value, uint32_t divisor) {
    uint32_t multiple = divisor;
    while (multiple <= value >> 1) {
        multiple = toy_CAST_(uint32_t, multiple << 1);
    }
    for (; value >= divisor; multiple = toy_CAST_(uint32_t, multiple >> 1)) {
        if (value >= multiple) {
            value = toy_CAST_(uint32_t, value - multiple);
        }
    }
    return value;
}

/* As toy_reply, for a roll of 32 bits. */
toy_FUNCTION_ toy_number toy_choose_(const toy_game *game, uint8_t skill, uint32_t roll) {
    toy_number index;
    uint32_t lap = 0;
    for (index = 0; toy_move(game, index) != 0; index++) {
        lap += 100;
    }
    if (lap == 0) {
        return 0;
    }
    roll = toy_wide_remainder_(roll, lap);
    for (index = 0; roll >= 100; index++) {
        roll -= 100;
    }
    if (roll < skill) {
        index = toy_strongest_(game);
    }
    return toy_move(game, index);
}

/* The value plus 1, laid out as a digit of the strongest take. */
static const uint8_t toy_values_[] toy_IN_FLASH_ = {
    0x61, 0x16, 0x49, 0x96, 0x69, 0x94, 0x69, 0x14, 0x69, 0x16, 0x69, 0x96, 0x49, 0x94, 0x61, 0x96,
    0x69, 0x16, 0x69, 0x14, 0x69, 0x94, 0x69, 0x96,
};

toy_FUNCTION_ uint8_t toy_held_(uint32_t mine, uint32_t theirs) {
    return toy_CAST_(uint8_t, ((mine & 1) << 1) | (theirs & 1));
}

toy_FUNCTION_ int8_t toy_value(uint32_t pile, uint32_t mine, uint32_t theirs) {
    uint8_t values;
    if (pile > 23u) {
        pile = 0u + toy_wide_remainder_(pile - 0u, 24u);
    }
    values = toy_READ_(uint8_t, byte, toy_values_, pile);
    return toy_CAST_(int8_t, toy_digit_(values, toy_held_(mine, theirs)) - 1);
}

toy_FUNCTION_ bool toy_is_legal(uint32_t pile, uint32_t take) {
    toy_number index;
    for (index = 0; index < 3u; index++) {
        if (take == toy_READ_(uint8_t, byte, toy_takes_, index)) {
            return take <= pile;
        }
    }
    return false;
}

toy_FUNCTION_ uint16_t toy_best(uint32_t pile, uint32_t mine, uint32_t theirs) {
    const int8_t value = toy_value(pile, mine, theirs);
    toy_number index;
    for (index = 0; value != 2 && index < 3u; index++) {
        const uint16_t take = toy_READ_(uint8_t, byte, toy_takes_, index);
        if (take <= pile && toy_value(pile - take, theirs, mine + take) == -value) {
            return take;
        }
    }
    return 0;
}

toy_FUNCTION_ uint16_t toy_choose(uint32_t pile, uint32_t mine, uint32_t theirs, uint8_t skill,
    uint32_t roll) {
    toy_game game;
    game.pile_ = toy_CAST_(toy_number, pile);
    game.held_ = toy_held_(mine, theirs);
    game.turn_ = 0;
    return toy_CAST_(uint16_t, toy_choose_(&game, skill, roll));
}

#endif

#undef toy_FUNCTION_
#undef toy_CAST_
#undef toy_PUN_
#undef toy_IN_FLASH_
#undef toy_READ_

#endif
