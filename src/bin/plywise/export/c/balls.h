%% extends "frame.h"
%% block start_manual
 *   @name@_start(&game, pile)         false, with nothing changed, above @NAME@_MAX_PILE
 *   @name@_pile(&game)
%% endblock
%% block query_manual
 *   @name@_value(pile, mine, theirs)  1 if the player to move wins, 0 for a draw, -1 for a loss
 *   @name@_best(pile, mine, theirs)   the smallest best take, or 0 if the game has ended
 *   @name@_choose(pile, mine, theirs, skill, roll)    as @name@_reply
 *   @name@_is_legal(pile, take)
 *
 * `mine` and `theirs` are the balls that the player to move and the opponent hold. Above
 * @NAME@_MAX_PILE, a value is 2 and a move is 0.
%% endblock
%% block game
#define @NAME@_MAX_PILE UINT32_C(@max_pile@)

typedef struct {
    @name@_number pile_;
    /* 2 if the player to move holds an odd count, plus 1 if the other does. */
    uint8_t held_;
    uint8_t turn_;
} @name@_game;

static const @take.name@ @name@_takes_[] @name@_IN_FLASH_ = {
@takes@
};

/* Of an ended game, for the first player: by `held_` on that player's turn, then on the other's. */
static const int8_t @name@_results_[] @name@_IN_FLASH_ = {
@results@
};

/* The index of the strongest take, in base 4. Each digit has a table with a byte for each pile, and
 * two bits of that for each value of `held_`. */
%% for digits in strongest
static const uint8_t @name@_digits@loop.index@_[] @name@_IN_FLASH_ = {
@digits@
};
%% endfor

@name@_FUNCTION_ bool @name@_start(@name@_game *game, uint32_t pile) {
%% if max_pile < 4294967295
    if (pile > @NAME@_MAX_PILE) {
        return false;
    }
%% endif
    game->pile_ = @name@_CAST_(@name@_number, pile);
    game->held_ = 0;
    game->turn_ = 0;
    return true;
}

@name@_FUNCTION_ @name@_number @name@_pile(const @name@_game *game) {
    return game->pile_;
}

@name@_FUNCTION_ @name@_number @name@_move(const @name@_game *game, uint32_t index) {
    @name@_number take;
    if (index >= @take_count | unsigned@) {
        return 0;
    }
    take = @name@_READ_(@take.name@, @take.width@, @name@_takes_, @name@_CAST_(@name@_number, index));
    return take <= game->pile_ ? take : 0;
}

@name@_FUNCTION_ bool @name@_play(@name@_game *game, uint32_t move) {
    @name@_number index, legal;
    uint8_t held = game->held_;
    for (index = 0; (legal = @name@_move(game, index)) != 0; index++) {
        if (legal == move) {
            game->pile_ = @name@_CAST_(@name@_number, game->pile_ - legal);
            game->held_ = @name@_CAST_(uint8_t, ((held & 1u) << 1) | ((((held & 2u) >> 1) ^ legal) & 1u));
            game->turn_ = !game->turn_;
            return true;
        }
    }
    return false;
}

@name@_FUNCTION_ int8_t @name@_result(const @name@_game *game) {
    const uint8_t ending = @name@_CAST_(uint8_t, (game->turn_ << 2) | game->held_);
    return @name@_READ_(int8_t, byte, @name@_results_, ending);
}

%% if strongest_cycle.last < max_pile and max_pile > 255
%% with type = name ~ "_number", function = "remainder"
%% include "remainder.h"
%% endwith

%% endif
@name@_FUNCTION_ uint8_t @name@_digit_(uint8_t digits, uint8_t held) {
    for (; held != 0; held--) {
        digits = @name@_CAST_(uint8_t, digits >> 2);
    }
    return digits & 3;
}

/* The index of the strongest take. */
@name@_FUNCTION_ @name@_number @name@_strongest_(const @name@_game *game) {
    @name@_number pile = game->pile_, index = 0;
%% if strongest_cycle.last < max_pile and max_pile <= 255
    while (pile > @strongest_cycle.last | unsigned@) {
        pile = @name@_CAST_(@name@_number, pile - @strongest_cycle.period | unsigned@);
    }
%% elif strongest_cycle.last < max_pile
    if (pile > @strongest_cycle.last | unsigned@) {
        pile = @name@_CAST_(@name@_number, pile - @strongest_cycle.start | unsigned@);
        pile = @name@_CAST_(@name@_number, @strongest_cycle.start | unsigned@ + @name@_remainder_(pile, @strongest_cycle.period | unsigned@));
    }
%% endif
%% for digits in strongest
    index = @name@_CAST_(@name@_number, (index << 2) |
        @name@_digit_(@name@_READ_(uint8_t, byte, @name@_digits@loop.index@_, pile), game->held_));
%% endfor
    return index;
}
%% endblock
%% block queries
/* The value plus 1, laid out as a digit of the strongest take. */
static const uint8_t @name@_values_[] @name@_IN_FLASH_ = {
@values@
};

@name@_FUNCTION_ uint8_t @name@_held_(uint32_t mine, uint32_t theirs) {
    return @name@_CAST_(uint8_t, ((mine & 1) << 1) | (theirs & 1));
}

@name@_FUNCTION_ int8_t @name@_value(uint32_t pile, uint32_t mine, uint32_t theirs) {
    uint8_t values;
%% if max_pile < 4294967295
    if (pile > @NAME@_MAX_PILE) {
        return 2;
    }
%% endif
%% if values_cycle.last < max_pile
    if (pile > @values_cycle.last | unsigned@) {
        pile = @values_cycle.start | unsigned@ + @name@_wide_remainder_(pile - @values_cycle.start | unsigned@, @values_cycle.period | unsigned@);
    }
%% endif
    values = @name@_READ_(uint8_t, byte, @name@_values_, pile);
    return @name@_CAST_(int8_t, @name@_digit_(values, @name@_held_(mine, theirs)) - 1);
}

@name@_FUNCTION_ bool @name@_is_legal(uint32_t pile, uint32_t take) {
    @name@_number index;
    for (index = 0; index < @take_count | unsigned@; index++) {
        if (take == @name@_READ_(@take.name@, @take.width@, @name@_takes_, index)) {
            return take <= pile;
        }
    }
    return false;
}

@name@_FUNCTION_ uint16_t @name@_best(uint32_t pile, uint32_t mine, uint32_t theirs) {
    const int8_t value = @name@_value(pile, mine, theirs);
    @name@_number index;
    for (index = 0; value != 2 && index < @take_count | unsigned@; index++) {
        const uint16_t take = @name@_READ_(@take.name@, @take.width@, @name@_takes_, index);
        if (take <= pile && @name@_value(pile - take, theirs, mine + take) == -value) {
            return take;
        }
    }
    return 0;
}

@name@_FUNCTION_ uint16_t @name@_choose(uint32_t pile, uint32_t mine, uint32_t theirs, uint8_t skill,
    uint32_t roll) {
    @name@_game game;
%% if max_pile < 4294967295
    if (pile > @NAME@_MAX_PILE) {
        return 0;
    }
%% endif
    game.pile_ = @name@_CAST_(@name@_number, pile);
    game.held_ = @name@_held_(mine, theirs);
    game.turn_ = 0;
    return @name@_CAST_(uint16_t, @name@_choose_(&game, skill, roll));
}
%% endblock
