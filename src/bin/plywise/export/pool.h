/*
 * A perfect strategy for the pool game.
 *
@rules@
 *
 * Size: @bytes@ bytes of tables, in flash. It uses no RAM but a little stack.
 * Made by: @command@
 *
 * `last` is the previous pick, or 0 at the opening. No pick follows a negative one.
 *
 *   @name@_value(last)    the points that the player to move will still score, less the opponent's
 *   @name@_best(last)     the smallest best pick, or 0 if the game has ended
 *   @name@_choose(last, skill, roll)    an opponent's pick; see below
 *   @name@_is_legal(last, pick)
 */
#ifndef PLYWISE_EXPORT_@name@_H
#define PLYWISE_EXPORT_@name@_H

@flash@

/* The numbers that can be picked, ascending, after a 0 that keeps the array from being empty. */
static const @cell@ @name@_picks_[] @NAME@_IN_FLASH_ = {
@picks@
};

/* The value that the mover gets by each pick. */
static const @cell@ @name@_gains_[] @NAME@_IN_FLASH_ = {
@gains@
};

static inline int32_t @name@_pick_(uint32_t index) {
    return (@cell@)@NAME@_READ_(@width@, @name@_picks_, index);
}

static inline int32_t @name@_gain_(uint32_t index) {
    return (@cell@)@NAME@_READ_(@width@, @name@_gains_, index);
}

/* The index of the first pick that is more than `step` above `last`. */
static inline uint32_t @name@_beyond_(int32_t last, int32_t step) {
    uint32_t low = 1, high = sizeof @name@_picks_ / sizeof @name@_picks_[0];
    while (last >= 0 && low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (@name@_pick_(middle) - last > step) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

/* The legal picks have the indices from the first to just below the end. */
static inline uint32_t @name@_first_(int32_t last) {
    return @name@_beyond_(last, @min_step@ - 1);
}

static inline uint32_t @name@_end_(int32_t last) {
    return @name@_beyond_(last, @max_step@);
}

static inline uint32_t @name@_best_index_(int32_t last) {
    uint32_t best = 0, end = @name@_end_(last);
    for (uint32_t index = @name@_first_(last); index < end; index++) {
        if (best == 0 || @name@_gain_(index) > @name@_gain_(best)) {
            best = index;
        }
    }
    return best;
}

static inline int32_t @name@_value(int32_t last) {
    return @name@_gain_(@name@_best_index_(last));
}

static inline int32_t @name@_best(int32_t last) {
    return @name@_pick_(@name@_best_index_(last));
}

static inline bool @name@_is_legal(int32_t last, int32_t pick) {
    uint32_t end = @name@_end_(last);
    for (uint32_t index = @name@_first_(last); index < end; index++) {
        if (@name@_pick_(index) == pick) {
            return true;
        }
    }
    return false;
}

/* Give it a fresh random `roll` each turn. With odds of `skill` in 100 it is the strongest pick:
 * the best one that leaves the smallest share of good replies. Otherwise it is any legal pick. It
 * is 0 if the game has ended. */
static inline int32_t @name@_choose(int32_t last, uint8_t skill, uint32_t roll) {
    const uint32_t first = @name@_first_(last), end = @name@_end_(last);
    const int32_t value = @name@_value(last);
    uint32_t least_good = 2, least_of = 1;
    int32_t strongest = 0;
    if (first < end && roll % 100 >= skill) {
        return @name@_pick_(first + roll / 100 % (end - first));
    }
    for (uint32_t index = first; index < end; index++) {
        const int32_t pick = @name@_pick_(index);
        if (@name@_gain_(index) != value) {
            continue;
        }
        const uint32_t first_reply = @name@_first_(pick);
        uint32_t good = 0, replies = @name@_end_(pick) - first_reply;
        for (uint32_t reply = 0; reply < replies; reply++) {
            if (@name@_gain_(first_reply + reply) == pick - value) {
                good++;
            }
        }
        if (replies == 0) {
            good = replies = 1;
        }
        if ((uint64_t)good * least_of < (uint64_t)least_good * replies) {
            strongest = pick, least_good = good, least_of = replies;
        }
    }
    return strongest;
}

#undef @NAME@_IN_FLASH_
#undef @NAME@_READ_

#endif
