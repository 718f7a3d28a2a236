/*
 * A perfect strategy for the ball game.
 *
@rules@
 *
 * Size: @bytes@ bytes of tables, in flash. It uses no RAM but a little stack.
 * Made by: @command@
 *
 * `mine` and `theirs` are the balls that the player to move and the opponent hold. Above
 * @NAME@_MAX_PILE, a value is 2 and a move is 0.
 *
 *   @name@_value(pile, mine, theirs)    1 if the player to move wins, 0 for a draw, -1 for a loss
 *   @name@_best(pile, mine, theirs)     the smallest best take, or 0 if the game has ended
 *   @name@_choose(pile, mine, theirs, skill, roll)    an opponent's take; see below
 *   @name@_is_legal(pile, take)
 */
#ifndef PLYWISE_EXPORT_@name@_H
#define PLYWISE_EXPORT_@name@_H

@flash@

#define @NAME@_MAX_PILE @max_pile@

static const uint16_t @name@_takes_[] @NAME@_IN_FLASH_ = {
@takes@
};

/* A byte for each pile. Two bits hold the value plus 1, for each way to hold odd and even counts. */
static const uint8_t @name@_piles_[] @NAME@_IN_FLASH_ = {
@piles@
};

/* Take number `index`, ascending, or 0 if there is none or it does not fit. */
static inline uint16_t @name@_take_(uint32_t pile, unsigned index) {
    uint16_t take = 0;
    if (index < sizeof @name@_takes_ / sizeof take) {
        take = @NAME@_READ_(word, @name@_takes_, index);
    }
    return take <= pile ? take : 0;
}

static inline int8_t @name@_value(uint32_t pile, uint32_t mine, uint32_t theirs) {
    const uint32_t max_pile = @NAME@_MAX_PILE;
    /* From this pile on, the table repeats. */
    const uint32_t start = @start@, period = @period@;
    if (pile > max_pile) {
        return 2;
    }
    if (pile >= start + period) {
        pile = start + (pile - start) % period;
    }
    uint8_t values = @NAME@_READ_(byte, @name@_piles_, pile);
    return (int8_t)(((values >> (mine % 2 * 4 + theirs % 2 * 2)) & 3) - 1);
}

/* Whether a take keeps the position's value. */
static inline bool @name@_keeps_(uint32_t pile, uint32_t mine, uint32_t theirs, uint16_t take) {
    return @name@_value(pile - take, theirs, mine + take) == -@name@_value(pile, mine, theirs);
}

static inline bool @name@_is_legal(uint32_t pile, uint32_t take) {
    uint16_t legal;
    for (unsigned index = 0; (legal = @name@_take_(pile, index)) != 0; index++) {
        if (legal == take) {
            return true;
        }
    }
    return false;
}

static inline uint16_t @name@_best(uint32_t pile, uint32_t mine, uint32_t theirs) {
    uint16_t take = 0;
    if (@name@_value(pile, mine, theirs) != 2) {
        unsigned index = 0;
        do {
            take = @name@_take_(pile, index++);
        } while (take != 0 && !@name@_keeps_(pile, mine, theirs, take));
    }
    return take;
}

/* Give it a fresh random `roll` each turn. With odds of `skill` in 100 it is the strongest take:
 * the largest that wins, or else the best one that leaves the smallest share of good replies.
 * Otherwise it is any legal take. It is 0 if the game has ended. */
static inline uint16_t @name@_choose(uint32_t pile, uint32_t mine, uint32_t theirs, uint8_t skill,
    uint32_t roll) {
    const int8_t value = @name@_value(pile, mine, theirs);
    uint32_t least_good = 2, least_of = 1;
    uint16_t take, strongest = 0;
    unsigned count = 0;
    if (value == 2) {
        return 0;
    }
    for (; (take = @name@_take_(pile, count)) != 0; count++) {
        uint16_t reply, good = 0, replies = 0;
        if (!@name@_keeps_(pile, mine, theirs, take)) {
            continue;
        }
        for (; (reply = @name@_take_(pile - take, replies)) != 0; replies++) {
            if (@name@_keeps_(pile - take, theirs, mine + take, reply)) {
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
    return @name@_take_(pile, index);
}

#undef @NAME@_IN_FLASH_
#undef @NAME@_READ_

#endif
