%% extends "frame.h"
%% block start_manual
 *   @name@_start(&game)
 *   @name@_last(&game)                the previous pick, or 0 at the opening
%% endblock
%% block query_manual
 *   @name@_value(last)                the points that the mover will still score, less the opponent's
 *   @name@_best(last)                 the smallest best pick, or 0 if the game has ended
 *   @name@_choose(last, skill, roll)  as @name@_reply
 *   @name@_is_legal(last, pick)
 *
 * `last` is the previous pick, or 0 at the opening. No pick follows a negative one.
%% endblock
%% block game
typedef struct {
    @name@_number last_;
    /* The index of the first pick that is at least the smallest step above the last. */
    @name@_number first_;
    uint8_t turn_;
} @name@_game;

/* The numbers that can be picked, ascending. If there is none, a 0 stands in, which is no move. */
static const @number.name@ @name@_picks_[] @name@_IN_FLASH_ = {
@picks@
};

/* Of any legal picks, the strongest is the one with the highest rank. */
static const @rank.name@ @name@_ranks_[] @name@_IN_FLASH_ = {
@ranks@
};

@name@_FUNCTION_ @name@_number @name@_pick_(@name@_number index) {
    return @name@_READ_(@number.name@, @number.width@, @name@_picks_, index);
}

@name@_FUNCTION_ void @name@_start(@name@_game *game) {
    game->last_ = 0;
    game->first_ = 0;
    game->turn_ = 0;
}

@name@_FUNCTION_ @name@_number @name@_last(const @name@_game *game) {
    return game->last_;
}

@name@_FUNCTION_ @name@_number @name@_move(const @name@_game *game, uint32_t index) {
    const @name@_number first = game->first_;
    @name@_number pick;
    if (index >= @name@_CAST_(@name@_number, @count | unsigned@ - first)) {
        return 0;
    }
    pick = @name@_pick_(@name@_CAST_(@name@_number, first + @name@_CAST_(@name@_number, index)));
%% if max_step < number.most
    if (@name@_CAST_(@name@_number, pick - game->last_) > @max_step | unsigned@) {
        return 0;
    }
%% endif
    return pick;
}

@name@_FUNCTION_ bool @name@_play(@name@_game *game, uint32_t move) {
    @name@_number index, legal;
    for (index = 0; (legal = @name@_move(game, index)) != 0; index++) {
        if (legal == move) {
            index = @name@_CAST_(@name@_number, game->first_ + index);
            while (index < @count | unsigned@ && @name@_CAST_(@name@_number, @name@_pick_(index) - legal) < @min_step | unsigned@) {
                index++;
            }
            game->last_ = legal;
            game->first_ = index;
            game->turn_ = !game->turn_;
            return true;
        }
    }
    return false;
}

/* Each pick is above the other side's before it, so whoever picks last has the higher sum. */
@name@_FUNCTION_ int8_t @name@_result(const @name@_game *game) {
    if (game->turn_ == 1) {
        return 1;
    }
    return game->last_ == 0 ? 0 : -1;
}

/* The index of the strongest among the legal picks. */
@name@_FUNCTION_ @name@_number @name@_strongest_(const @name@_game *game) {
    @name@_number index, strongest = 0;
    @rank.name@ highest = 0;
    for (index = 0; @name@_move(game, index) != 0; index++) {
        const @name@_number at = @name@_CAST_(@name@_number, game->first_ + index);
        const @rank.name@ rank = @name@_READ_(@rank.name@, @rank.width@, @name@_ranks_, at);
        if (rank > highest) {
            highest = rank;
            strongest = index;
        }
    }
    return strongest;
}
%% endblock
%% block queries
/* The value that the mover gets by each pick. */
static const @gain.name@ @name@_gains_[] @name@_IN_FLASH_ = {
@gains@
};

/* Sets up a game whose previous pick is any number. */
@name@_FUNCTION_ void @name@_resume_(@name@_game *game, int32_t last) {
    @name@_number low = 0, high = @count | unsigned@;
    while (last >= 0 && low < high) {
        const @name@_number middle = @name@_CAST_(@name@_number, low + ((high - low) >> 1));
        if (@name@_CAST_(int32_t, @name@_pick_(middle)) - last >= INT32_C(@min_step@)) {
            high = middle;
        } else {
            low = @name@_CAST_(@name@_number, middle + 1);
        }
    }
    /* A `last` that does not fit has no pick after it, so is never read. */
    game->last_ = @name@_CAST_(@name@_number, last);
    game->first_ = high;
    game->turn_ = 0;
}

/* The value, and through `best` the smallest pick that gets it. */
@name@_FUNCTION_ int32_t @name@_answer_(int32_t last, @name@_number *best) {
    @name@_game game;
    @name@_number index, pick;
    @gain.name@ value = 0;
    @name@_resume_(&game, last);
    *best = 0;
    for (index = 0; (pick = @name@_move(&game, index)) != 0; index++) {
        const @name@_number at = @name@_CAST_(@name@_number, game.first_ + index);
        const @gain.name@ gain = @name@_READ_(@gain.name@, @gain.width@, @name@_gains_, at);
        if (index == 0 || gain > value) {
            value = gain;
            *best = pick;
        }
    }
    return value;
}

@name@_FUNCTION_ int32_t @name@_value(int32_t last) {
    @name@_number best;
    return @name@_answer_(last, &best);
}

@name@_FUNCTION_ int32_t @name@_best(int32_t last) {
    @name@_number best;
    @name@_answer_(last, &best);
    return @name@_CAST_(int32_t, best);
}

@name@_FUNCTION_ bool @name@_is_legal(int32_t last, int32_t pick) {
    @name@_game game;
    @name@_resume_(&game, last);
    return @name@_play(&game, @name@_CAST_(uint32_t, pick));
}

@name@_FUNCTION_ int32_t @name@_choose(int32_t last, uint8_t skill, uint32_t roll) {
    @name@_game game;
    @name@_resume_(&game, last);
    return @name@_CAST_(int32_t, @name@_choose_(&game, skill, roll));
}
%% endblock
