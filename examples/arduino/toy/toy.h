/*
 * A perfect strategy for the ball game.
 *
 * Each turn takes one of these counts of balls: 1, 3, 4.
 * When no take fits, who alone holds an odd count wins; equal parities draw.
 *
 * Size: 30 bytes of tables, in flash. It uses no RAM but a little stack.
 * Made by: plywise export balls --takes 1,3,4 --rule odd --name toy
 *
 * `mine` and `theirs` are the balls that the player to move and the opponent hold. Above
 * TOY_MAX_PILE, a value is 2 and a move is 0.
 *
 *   toy_value(pile, mine, theirs)    1 if the player to move wins, 0 for a draw, -1 for a loss
 *   toy_best(pile, mine, theirs)     the smallest best take, or 0 if the game has ended
 *   toy_choose(pile, mine, theirs, skill, roll)    an opponent's take; see below
 *   toy_is_legal(pile, take)
 */
#ifndef PLYWISE_EXPORT_toy_H
#define PLYWISE_EXPORT_toy_H

#include <stdbool.h>
#include <stdint.h>

/* AVR copies constants to RAM unless it is told not to, and reads flash with other instructions. */
#ifdef __AVR__
#include <avr/pgmspace.h>
#define TOY_IN_FLASH_ PROGMEM
#ifdef __AVR_HAVE_ELPM__
#define TOY_READ_(width, table, index) \
    pgm_read_##width##_far(pgm_get_far_address(table) + (index) * sizeof table[0])
#else
#define TOY_READ_(width, table, index) pgm_read_##width(&table[index])
#endif
#else
#define TOY_IN_FLASH_
#define TOY_READ_(width, table, index) table[index]
#endif

#define TOY_MAX_PILE UINT32_MAX

static const uint16_t toy_takes_[] TOY_IN_FLASH_ = {
    1, 3, 4,
};

/* A byte for each pile. Two bits hold the value plus 1, for each way to hold odd and even counts. */
static const uint8_t toy_piles_[] TOY_IN_FLASH_ = {
    0x61, 0x16, 0x49, 0x96, 0x69, 0x94, 0x69, 0x14, 0x69, 0x16, 0x69, 0x96, 0x49, 0x94, 0x61, 0x96,
    0x69, 0x16, 0x69, 0x14, 0x69, 0x94, 0x69, 0x96,
};

/* Take number `index`, ascending, or 0 if there is none or it does not fit. */
static inline uint16_t toy_take_(uint32_t pile, unsigned index) {
    uint16_t take = 0;
    if (index < sizeof toy_takes_ / sizeof take) {
        take = TOY_READ_(word, toy_takes_, index);
    }
    return take <= pile ? take : 0;
}

static inline int8_t toy_value(uint32_t pile, uint32_t mine, uint32_t theirs) {
    const uint32_t max_pile = TOY_MAX_PILE;
    /* From this pile on, the table repeats. */
    const uint32_t start = 0, period = 24;
    if (pile > max_pile) {
        return 2;
    }
    if (pile >= start + period) {
        pile = start + (pile - start) % period;
    }
    uint8_t values = TOY_READ_(byte, toy_piles_, pile);
    return (int8_t)(((values >> (mine % 2 * 4 + theirs % 2 * 2)) & 3) - 1);
}

/* Whether a take keeps the position's value. */
static inline bool toy_keeps_(uint32_t pile, uint32_t mine, uint32_t theirs, uint16_t take) {
    return toy_value(pile - take, theirs, mine + take) == -toy_value(pile, mine, theirs);
}

static inline bool toy_is_legal(uint32_t pile, uint32_t take) {
    uint16_t legal;
    for (unsigned index = 0; (legal = toy_take_(pile, index)) != 0; index++) {
        if (legal == take) {
            return true;
        }
    }
    return false;
}

static inline uint16_t toy_best(uint32_t pile, uint32_t mine, uint32_t theirs) {
    uint16_t take = 0;
    if (toy_value(pile, mine, theirs) != 2) {
        unsigned index = 0;
        do {
            take = toy_take_(pile, index++);
        } while (take != 0 && !toy_keeps_(pile, mine, theirs, take));
    }
    return take;
}

/* Give it a fresh random `roll` each turn. With odds of `skill` in 100 it is the strongest take:
 * the largest that wins, or else the best one that leaves the smallest share of good replies.
 * Otherwise it is any legal take. It is 0 if the game has ended. */
static inline uint16_t toy_choose(uint32_t pile, uint32_t mine, uint32_t theirs, uint8_t skill,
    uint32_t roll) {
    const int8_t value = toy_value(pile, mine, theirs);
    uint32_t least_good = 2, least_of = 1;
    uint16_t take, strongest = 0;
    unsigned count = 0;
    if (value == 2) {
        return 0;
    }
    for (; (take = toy_take_(pile, count)) != 0; count++) {
        uint16_t reply, good = 0, replies = 0;
        if (!toy_keeps_(pile, mine, theirs, take)) {
            continue;
        }
        for (; (reply = toy_take_(pile - take, replies)) != 0; replies++) {
            if (toy_keeps_(pile - take, theirs, mine + take, reply)) {
                good++;
            }
        }
        if (replies == 0) {
            good = replies = 1;
        }
        if (value == 1 || good * least_of < least_good * replies) {
            strongest = take, least_good = good, least_of = replies;
        }
    }
    if (count == 0 || roll % 100 < skill) {
        return strongest;
    }
    /* Take number roll / 100 % count. Written so, GCC would link a signed division too. */
    unsigned index = 0;
    for (roll %= UINT32_C(100) * count; roll >= 100; roll -= 100) {
        index++;
    }
    return toy_take_(pile, index);
}

#undef TOY_IN_FLASH_
#undef TOY_READ_

#endif
