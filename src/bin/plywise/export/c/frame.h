/*
 * A perfect strategy for this game:
 *
@rules@
 *
 * A game in progress. Its only RAM is a @name@_game, which may be copied, and a little stack.
 *
%% block start_manual
%% endblock
 *   @name@_move(&game, index)         the legal moves, ascending from index 0; then 0
 *   @name@_play(&game, move)          false, with nothing changed, if the move is illegal
 *   @name@_reply(&game, skill, roll)  an opponent's move, or 0 if the game is over; it does not play
 *   @name@_turn(&game)                0 if the first player is to move, else 1
 *   @name@_is_over(&game)
 *   @name@_result(&game)              once it is over, for the first player: 1, 0 or -1
 *
 * With odds of `skill` in 100 the opponent plays its strongest move, and otherwise any legal one.
 * Give it a fresh random `roll` each turn, of 15 bits or more.
 *
 * Queries about any position. Define @NAME@_GAME_ONLY before this header to leave them out.
 *
%% block query_manual
%% endblock
 *
 * Tables: @game_bytes@ bytes for a game in progress, and @query_bytes@ more for the queries.
 * Made by: @command@
 */
#ifndef PLYWISE_EXPORT_@name@_H
#define PLYWISE_EXPORT_@name@_H

#ifdef PLYWISE_EXPORT_@NAME@_MACROS
#error "Two headers have names that differ only in case, so both would use the macros @NAME@_..."
#endif
#define PLYWISE_EXPORT_@NAME@_MACROS

#include <stdbool.h>
#include <stdint.h>

%% include "chips.h"

/* It holds every move, and all else that a game in progress counts. */
typedef @number.name@ @name@_number;

%% block game
%% endblock

@name@_FUNCTION_ uint8_t @name@_turn(const @name@_game *game) {
    return game->turn_;
}

@name@_FUNCTION_ bool @name@_is_over(const @name@_game *game) {
    return @name@_move(game, 0) == 0;
}

/* With roll % 100 < skill it is the strongest move, and otherwise move roll / 100 % count. Small
 * chips cannot divide, so this counts the hundreds off round the moves. */
@name@_FUNCTION_ @name@_number @name@_reply(const @name@_game *game, uint8_t skill, uint16_t roll) {
    @name@_number index = 0;
    while (roll >= 100) {
        roll = @name@_CAST_(uint16_t, roll - 100);
        index++;
        if (@name@_move(game, index) == 0) {
            index = 0;
        }
    }
    if (@name@_CAST_(uint8_t, roll) < skill) {
        index = @name@_strongest_(game);
    }
    return @name@_move(game, index);
}

#ifndef @NAME@_GAME_ONLY

%% with type = "uint32_t", function = "wide_remainder"
%% include "remainder.h"
%% endwith

/* As @name@_reply, for a roll of 32 bits. */
@name@_FUNCTION_ @name@_number @name@_choose_(const @name@_game *game, uint8_t skill, uint32_t roll) {
    @name@_number index;
    uint32_t lap = 0;
    for (index = 0; @name@_move(game, index) != 0; index++) {
        lap += 100;
    }
    if (lap == 0) {
        return 0;
    }
    roll = @name@_wide_remainder_(roll, lap);
    for (index = 0; roll >= 100; index++) {
        roll -= 100;
    }
    if (roll < skill) {
        index = @name@_strongest_(game);
    }
    return @name@_move(game, index);
}

%% block queries
%% endblock

#endif

#undef @name@_FUNCTION_
#undef @name@_CAST_
#undef @name@_PUN_
#undef @name@_IN_FLASH_
#undef @name@_READ_

#endif
