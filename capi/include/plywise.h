/*
 * plywise: perfect play for two small games, in fixed memory. MIT OR Apache-2.0.
 *
 * Pool: the game is played on a given set of numbers, the pool. Players take turns to pick one of them
 * that is min_step to max_step above the previous pick (0 at the opening). The higher sum of picks wins.
 * A value is the points that the player to move will still score, less those that the opponent will
 * still score.
 *
 * Balls: players take turns to take one of a set of counts from a pile, and keep the balls. When
 * no take fits, a rule decides. A value is a plywise_outcome.
 *
 * In both games, a player who can move must do so. Every value is from the side of the player to
 * move. The best move is the smallest of the moves with the highest value.
 *
 * To solve an opening, call plywise_pool_solve or plywise_balls_solve. For any other position, make
 * a game first, and then use a solver or a table. A solver gives the value and the best move in the
 * least RAM. A table is filled once, and then gives the value of every move, and an opponent. A main
 * loop fills its table a slice at a time, by calling _table_fill each time round.
 *
 * Conventions
 *
 * - A function returns PLYWISE_OK or another status. Outputs are written only with PLYWISE_OK,
 *   and every object stays usable after an error.
 * - A call that is refused for its arguments changes nothing. So after a refused _game_init the old game
 *   is still live, and a refused _table_fill does not count as the latest for _table_run.
 * - Every pointer is checked for null and alignment. An array of no items may be null.
 * - You own all memory. An object is a struct with an _init function. It may be static, and it needs
 *   no clean-up.
 * - An object works only at the address where it was initialised. A copy of an object, or one that
 *   is merely zeroed, gets PLYWISE_NOT_INITIALISED. You may copy positions, answers and moves.
 * - There are no globals. Two calls may run at once if neither writes what the other uses.
 * - A list is written to an array of `capacity` items, and its length to `count`. If it does not
 *   fit, the status is PLYWISE_ARRAY_FULL. A null array of capacity 0 asks for the length alone.
 * - Three functions take stack that grows with the capacities: the two one-call solves, and
 *   plywise_balls_game_init. Every other function takes a few hundred bytes at most.
 * - Work that is done in slices recognises a pool by a fingerprint of four bytes, which misses a change
 *   with odds of 1 in 2^32. It keeps a copy of a ball game, and so misses no change of that.
 */
#ifndef PLYWISE_H
#define PLYWISE_H

#include <stdint.h>

#ifdef __AVR_3_BYTE_PC__
#error "Rust and avr-gcc pass arguments differently on this chip. Use `plywise export` instead."
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Capacities ---------------------------------------------------------------------------------
 *
 * The archive was built for these capacities. To change one, build it again, as in
 * `make -C capi install POOL_MAX_NUMBER=255`. If you only edit them here, every _init fails. */

/* The largest number in a bitmap. If this is at most 32767, then solvers and tables store 16 bits,
 * and the numbers of a sorted array must be at most 32767 too. */
#define PLYWISE_POOL_MAX_NUMBER 9999
/* Steps up to this always fit a solver or a table. Larger steps fit too, if the pool has at most half
 * this many distinct numbers. */
#define PLYWISE_POOL_MAX_STEP 100
/* The distinct positive numbers in a table. */
#define PLYWISE_POOL_TABLE_ENTRIES 9999
/* The largest take that fits a solver. A table has no such limit. */
#define PLYWISE_BALLS_MAX_TAKE 99
/* The distinct takes in a game. */
#define PLYWISE_BALLS_MAX_TAKES 3
/* Piles up to this always fit a table. Larger piles fit too, if the game's results are proved to
 * repeat within this many piles. */
#define PLYWISE_BALLS_TABLE_ROWS 999

/* ---- Version and statuses -------------------------------------------------------------------- */

/* This header's version: major * 10000 + minor * 100 + patch. */
#define PLYWISE_VERSION 503

/* The archive's version, in the form of PLYWISE_VERSION. */
uint32_t plywise_version(void);

/* Later versions may add statuses. These numbers never change. Each comment is a status's text. */
typedef int32_t plywise_status;
#define PLYWISE_OK 0                /* success */
#define PLYWISE_PENDING 1           /* the search has more work to do */
#define PLYWISE_BAD_POINTER 2       /* a pointer is null or misaligned */
#define PLYWISE_NOT_INITIALISED 3   /* an object is not initialised, or is a copy */
#define PLYWISE_HEADER_MISMATCH 4   /* plywise.h does not match libplywise.a */
#define PLYWISE_INVALID_STEPS 5     /* the steps must satisfy 1 <= min <= max */
#define PLYWISE_INVALID_TAKES 6     /* there is no take, or a take is 0 */
#define PLYWISE_INVALID_RULE 7      /* no such rule */
#define PLYWISE_INVALID_POSITION 8  /* the position is not valid */
#define PLYWISE_NOT_SORTED 9        /* the numbers are not ascending */
#define PLYWISE_ILLEGAL_MOVE 10     /* the move is not legal */
#define PLYWISE_SCORE_OVERFLOW 11   /* the score would overflow */
#define PLYWISE_NUMBER_TOO_LARGE 12 /* a number is past PLYWISE_POOL_MAX_NUMBER */
#define PLYWISE_TOO_MANY_TAKES 13   /* more takes than PLYWISE_BALLS_MAX_TAKES */
#define PLYWISE_WINDOW_FULL 14      /* a step or take is past the capacity */
#define PLYWISE_TABLE_FULL 15       /* the table is too small */
#define PLYWISE_ARRAY_FULL 16       /* the output array is too small */
#define PLYWISE_BUDGET_SPENT 17     /* no period was found within the budget */
#define PLYWISE_NOT_IN_TABLE 18     /* the table does not hold that position */
#define PLYWISE_NOT_STARTED 19      /* no search or fill is in progress */
#define PLYWISE_POOL_CHANGED 20     /* the bitmap changed during the search */

/* Gives a constant English text for any status, and never null. On AVR, a program that calls this
 * keeps all the texts in RAM. */
const char *plywise_status_text(plywise_status status);

/* How a game ends for the player whose turn it is. */
typedef int16_t plywise_outcome;
#define PLYWISE_LOSS (-1)
#define PLYWISE_DRAW 0
#define PLYWISE_WIN 1
#define PLYWISE_UNFINISHED 2 /* Only from the _game_outcome functions: a move remains. */

/* Whose turn it is. It also indexes a position's pair. */
#define PLYWISE_FIRST 0
#define PLYWISE_SECOND 1

/* ---- The objects, and the functions behind each _init ---------------------------------------- */

#define PLYWISE_OPAQUE_(word, bytes, pointers)                                                     \
    union {                                                                                        \
        unsigned char storage[(bytes) + (pointers) * (sizeof(void *) < 4 ? 4 : sizeof(void *))];   \
        void *pointer_alignment;                                                                   \
        word word_alignment;                                                                       \
    } opaque
#define PLYWISE_TAKES_BYTES_ (PLYWISE_BALLS_MAX_TAKES * 2UL + 2)
#define PLYWISE_PAIR_BYTES_ (PLYWISE_POOL_MAX_NUMBER <= 32767 ? 4UL : 8UL)
#define PLYWISE_MIX_(hash, value) (((hash) * 16777619UL + (value)) & 0xFFFFFFFFUL)
/* This rises whenever a function's arguments change, so that every _init refuses an older header. */
#define PLYWISE_ABI_ 2
#define PLYWISE_LAYOUT_                                                                            \
    PLYWISE_MIX_(PLYWISE_MIX_(PLYWISE_MIX_(PLYWISE_MIX_(PLYWISE_MIX_(PLYWISE_MIX_(PLYWISE_ABI_,    \
        PLYWISE_POOL_MAX_NUMBER), PLYWISE_POOL_MAX_STEP), PLYWISE_POOL_TABLE_ENTRIES),             \
        PLYWISE_BALLS_MAX_TAKE), PLYWISE_BALLS_MAX_TAKES), PLYWISE_BALLS_TABLE_ROWS)

typedef struct plywise_pool_bitmap {
    PLYWISE_OPAQUE_(uint32_t, PLYWISE_POOL_MAX_NUMBER / 32 * 4UL + 4, 2);
} plywise_pool_bitmap;
typedef struct plywise_pool_game {
    PLYWISE_OPAQUE_(uint32_t, 8, 4);
} plywise_pool_game;
typedef struct plywise_pool_solver {
    PLYWISE_OPAQUE_(uint32_t, PLYWISE_POOL_MAX_STEP * PLYWISE_PAIR_BYTES_ + 40, 13);
} plywise_pool_solver;
typedef struct plywise_pool_table {
    PLYWISE_OPAQUE_(uint32_t, PLYWISE_POOL_TABLE_ENTRIES * PLYWISE_PAIR_BYTES_ +
                              PLYWISE_POOL_MAX_STEP * PLYWISE_PAIR_BYTES_ + 24, 16);
} plywise_pool_table;
typedef struct plywise_balls_game {
    PLYWISE_OPAQUE_(uint32_t, PLYWISE_TAKES_BYTES_ + 4, 0);
} plywise_balls_game;
typedef struct plywise_balls_solver {
    PLYWISE_OPAQUE_(uint64_t, (PLYWISE_BALLS_MAX_TAKE + 67UL) / 8 * 8 + PLYWISE_TAKES_BYTES_, 0);
} plywise_balls_solver;
typedef struct plywise_balls_table {
    PLYWISE_OPAQUE_(uint32_t, PLYWISE_BALLS_TABLE_ROWS + PLYWISE_TAKES_BYTES_ + 48, 4);
} plywise_balls_table;

/* For a language that cannot read this header, such as Python through ctypes: allocate an object's
 * size, aligned to 8 bytes, and pass that size and this layout to its _init_checked. In place of
 * _solver_solve, call _solver_start and _solver_run. */
uint32_t plywise_layout(void);
uint32_t plywise_pool_bitmap_size(void);
uint32_t plywise_pool_game_size(void);
uint32_t plywise_pool_solver_size(void);
uint32_t plywise_pool_table_size(void);
uint32_t plywise_balls_game_size(void);
uint32_t plywise_balls_solver_size(void);
uint32_t plywise_balls_table_size(void);

/* Each of these does the work of an _init. It first refuses a `size` or a `layout` that the archive
 * was not built for. */
plywise_status plywise_pool_bitmap_init_checked(plywise_pool_bitmap *bitmap, uint32_t size,
                                                uint32_t layout);
plywise_status plywise_pool_game_init_checked(plywise_pool_game *game, uint32_t size,
                                              uint32_t layout, int32_t min_step, int32_t max_step,
                                              const plywise_pool_bitmap *bitmap);
plywise_status plywise_pool_game_init_sorted_checked(plywise_pool_game *game, uint32_t size,
                                                     uint32_t layout, int32_t min_step,
                                                     int32_t max_step, const int32_t *numbers,
                                                     uint32_t count);
plywise_status plywise_pool_solver_init_checked(plywise_pool_solver *solver, uint32_t size,
                                                uint32_t layout);
plywise_status plywise_pool_table_init_checked(plywise_pool_table *table, uint32_t size,
                                               uint32_t layout);
plywise_status plywise_balls_game_init_checked(plywise_balls_game *game, uint32_t size,
                                               uint32_t layout, const uint16_t *takes,
                                               uint32_t count, uint32_t rule);
plywise_status plywise_balls_solver_init_checked(plywise_balls_solver *solver, uint32_t size,
                                                 uint32_t layout);
plywise_status plywise_balls_table_init_checked(plywise_balls_table *table, uint32_t size,
                                                uint32_t layout);

/* ---- The pool game --------------------------------------------------------------------------- */

/* A point of a game. All zeros is the opening. */
typedef struct plywise_pool_position {
    int64_t scores[2]; /* The first player's, then the second's. */
    int32_t last;      /* The previous pick; not negative. */
    uint32_t turn;     /* PLYWISE_FIRST or PLYWISE_SECOND. */
} plywise_pool_position;

typedef struct plywise_pool_answer {
    int32_t value; /* The mover's points to come, less the opponent's. */
    int32_t best;  /* The best pick, or 0 if the game has ended. */
} plywise_pool_answer;

typedef struct plywise_pool_move {
    int32_t pick;
    int32_t value; /* What the mover gets by it, the pick included. */
} plywise_pool_move;

/* Solves the opening of a pool whose numbers come in any order.
 *
 * STACK: it keeps a bitmap and a solver on the stack. At the default capacities, that is under 2 KiB
 * on a microcontroller. On AVR it needs no bitmap, and takes at most 768 bytes. To bound the stack, it
 * treats PLYWISE_POOL_MAX_NUMBER as at most 262143 and PLYWISE_POOL_MAX_STEP as at most 4096. */
plywise_status plywise_pool_solve(int32_t min_step, int32_t max_step, const int32_t *numbers,
                                  uint32_t count, plywise_pool_answer *answer);

/* Makes an empty pool. Call it again to empty one. */
static inline plywise_status plywise_pool_bitmap_init(plywise_pool_bitmap *bitmap) {
    return plywise_pool_bitmap_init_checked(bitmap, sizeof *bitmap, PLYWISE_LAYOUT_);
}

/* Adds a number, in any order. Duplicates and numbers below 1 are accepted, and add no move. */
plywise_status plywise_pool_bitmap_insert(plywise_pool_bitmap *bitmap, int32_t number);

/* Takes a number out. Any number is accepted, and one that is not there changes nothing. The same
 * numbers make the same game, however they came there. */
plywise_status plywise_pool_bitmap_remove(plywise_pool_bitmap *bitmap, int32_t number);

/* Sets `found` to 1 if the pool has the number, and to 0 if not. Any number is accepted. A pool never
 * has one below 1. */
plywise_status plywise_pool_bitmap_contains(const plywise_pool_bitmap *bitmap, int32_t number,
                                            uint32_t *found);

/* Makes a game that borrows a bitmap, which must outlive it. Each call sees the numbers that the
 * bitmap holds by then, so this is the form for numbers that change. */
static inline plywise_status plywise_pool_game_init(plywise_pool_game *game, int32_t min_step,
                                                    int32_t max_step,
                                                    const plywise_pool_bitmap *bitmap) {
    return plywise_pool_game_init_checked(game, sizeof *game, PLYWISE_LAYOUT_, min_step, max_step,
                                          bitmap);
}

/* Makes a game that borrows an ascending array, which may repeat numbers. This is the form for numbers
 * that never change. The array is not copied, so a const one stays in flash. It must outlive the game,
 * and it cannot be in AVR's PROGMEM.
 *
 * Only this call reads every number, to check the order and to take the game's fingerprint. So if you
 * do edit the array, NO CALL MAY USE THE GAME until you have initialised it again. Such a call does not
 * crash or read outside the array, but its answers mean nothing. A table may even keep those answers
 * after the edit is undone, until its next _table_start or _table_solve. */
static inline plywise_status plywise_pool_game_init_sorted(plywise_pool_game *game,
                                                           int32_t min_step, int32_t max_step,
                                                           const int32_t *numbers, uint32_t count) {
    return plywise_pool_game_init_sorted_checked(game, sizeof *game, PLYWISE_LAYOUT_, min_step,
                                                 max_step, numbers, count);
}

/* Lists the legal picks, ascending. There are at most max_step - min_step + 1. */
plywise_status plywise_pool_game_moves(const plywise_pool_game *game,
                                       const plywise_pool_position *position, int32_t *picks,
                                       uint32_t capacity, uint32_t *count);

/* Plays a pick, and updates the position. To undo a move, keep a copy of the position. */
plywise_status plywise_pool_game_play(const plywise_pool_game *game,
                                      plywise_pool_position *position, int32_t pick);

/* Gives the result for the player whose turn it is, or PLYWISE_UNFINISHED. */
plywise_status plywise_pool_game_outcome(const plywise_pool_game *game,
                                         const plywise_pool_position *position,
                                         plywise_outcome *outcome);

/* Makes a solver: working memory for any number of games in turn. */
static inline plywise_status plywise_pool_solver_init(plywise_pool_solver *solver) {
    return plywise_pool_solver_init_checked(solver, sizeof *solver, PLYWISE_LAYOUT_);
}

/* Starts a search, in place of any other. The game's bitmap or array must outlive it. */
plywise_status plywise_pool_solver_start(plywise_pool_solver *solver, const plywise_pool_game *game,
                                         const plywise_pool_position *position);

/* Sweeps at most `work` numbers. Call it until the status is not PLYWISE_PENDING. Once the search has
 * ended, further calls give PLYWISE_NOT_STARTED.
 *
 * While the bitmap holds another set of positive numbers than at the start, the status is
 * PLYWISE_POOL_CHANGED. To tell, each call takes the fingerprint of the whole bitmap. A sorted array
 * must not change during the search, and a call reads only the numbers that it sweeps. */
plywise_status plywise_pool_solver_run(plywise_pool_solver *solver, uint32_t work,
                                       plywise_pool_answer *answer);

/* Gives a position's value and best move: a whole search in one call. */
static inline plywise_status plywise_pool_solver_solve(plywise_pool_solver *solver,
                                                       const plywise_pool_game *game,
                                                       const plywise_pool_position *position,
                                                       plywise_pool_answer *answer) {
    plywise_status status = plywise_pool_solver_start(solver, game, position);
    if (status == PLYWISE_OK) {
        do {
            status = plywise_pool_solver_run(solver, UINT32_C(0xFFFFFFFF), answer);
        } while (status == PLYWISE_PENDING);
    }
    return status;
}

/* Makes an empty table. A table is a snapshot of the game that it was filled for: it goes on
 * answering for that game until you fill it again, even if the steps or the bitmap have changed. */
static inline plywise_status plywise_pool_table_init(plywise_pool_table *table) {
    return plywise_pool_table_init_checked(table, sizeof *table, PLYWISE_LAYOUT_);
}

/* Empties the table, and solves a position and all that can follow it. Afterwards the table needs
 * neither the game nor its numbers. If the position does not fit, the table answers no query. */
plywise_status plywise_pool_table_solve(plywise_pool_table *table, const plywise_pool_game *game,
                                        const plywise_pool_position *position);

/* Does the same work in slices, of at most `work` numbers each. Call it each time round a main loop,
 * whatever the table holds. The status is PLYWISE_PENDING while work is left, PLYWISE_OK once the
 * table covers the position, or the error that _table_solve would give. Finished work gives the same
 * status again, with any `work`, even 0.
 *
 * While the game stays the same, the table keeps all its work, and the position only says how far to
 * go. Other steps or numbers begin afresh. Queries give PLYWISE_NOT_IN_TABLE while the latest fill is
 * pending or has failed. Each call takes the fingerprint of a bitmap, but its time does not grow with a
 * sorted array.
 *
 * You may mix it with _table_solve, _table_start and _table_run in any order. */
plywise_status plywise_pool_table_fill(plywise_pool_table *table, const plywise_pool_game *game,
                                       const plywise_pool_position *position, uint32_t work);

/* Empties the table, and begins the work of _table_solve, for _table_run to do. The table answers
 * no query until the work ends. */
plywise_status plywise_pool_table_start(plywise_pool_table *table, const plywise_pool_game *game,
                                        const plywise_pool_position *position);

/* Works through at most `work` numbers, for the game and the position of the latest _table_start or
 * _table_fill. Unless the work has ended, that game's bitmap or array must still be alive, and an array
 * must not have changed. It checks a bitmap as _solver_run does.
 *
 * Call it until the status is not PLYWISE_PENDING. Once the work has ended, further calls give
 * PLYWISE_NOT_STARTED, so a main loop should call _table_fill instead. */
plywise_status plywise_pool_table_run(plywise_pool_table *table, uint32_t work);

/* Looks up a position's value and best move. */
plywise_status plywise_pool_table_answer(const plywise_pool_table *table,
                                         const plywise_pool_position *position,
                                         plywise_pool_answer *answer);

/* Lists the legal moves with their values, ascending. */
plywise_status plywise_pool_table_moves(const plywise_pool_table *table,
                                        const plywise_pool_position *position,
                                        plywise_pool_move *moves, uint32_t capacity,
                                        uint32_t *count);

/* Chooses an opponent's pick, or 0 if the game has ended. With odds of `skill` in 100 it chooses the
 * strongest pick, and otherwise any legal one. Each turn, pass a fresh random `roll` of 15 bits or
 * more. */
plywise_status plywise_pool_table_choose(const plywise_pool_table *table,
                                         const plywise_pool_position *position, uint32_t skill,
                                         uint32_t roll, int32_t *pick);

/* ---- The ball game --------------------------------------------------------------------------- */

#define PLYWISE_RULE_ODD 0    /* The only player with an odd count wins. Otherwise it is a draw. */
#define PLYWISE_RULE_EVEN 1   /* The only player with an even count wins. Otherwise it is a draw. */
#define PLYWISE_RULE_LAST 2   /* The player who cannot move loses. */
#define PLYWISE_RULE_MISERE 3 /* The player who cannot move wins. */

/* A generous budget for the period search: 2^24 piles. */
#define PLYWISE_BALLS_DEFAULT_BUDGET UINT32_C(16777216)

/* No slice of work grows with the largest take. Proving a period means comparing as many piles as that
 * take, so with a take above 128, a search or a fill may need further slices for it. */

/* A point of a game. For the opening, set the pile and leave the rest zero. The pile and the balls
 * held must add up to at most UINT64_MAX. */
typedef struct plywise_balls_position {
    uint64_t pile;
    uint64_t held[2]; /* The first player's, then the second's. */
    uint32_t turn;    /* PLYWISE_FIRST or PLYWISE_SECOND. */
} plywise_balls_position;

typedef struct plywise_balls_answer {
    plywise_outcome value;
    uint16_t best; /* The best take, or 0 if the game has ended. */
} plywise_balls_answer;

typedef struct plywise_balls_move {
    uint16_t take;
    plywise_outcome value; /* What the mover gets by it. */
} plywise_balls_move;

/* Solves the opening of a game with any number of takes, within PLYWISE_BALLS_DEFAULT_BUDGET.
 *
 * STACK: it keeps a solver on the stack, which takes a byte for each unit of PLYWISE_BALLS_MAX_TAKE. At
 * the default capacity, the whole call takes under 400 bytes on a Cortex-M0. */
plywise_status plywise_balls_solve(const uint16_t *takes, uint32_t count, uint32_t rule,
                                   uint64_t pile, plywise_balls_answer *answer);

/* Makes a game. The takes come in any order, may repeat, and are copied.
 *
 * STACK: it takes about four bytes for each unit of PLYWISE_BALLS_MAX_TAKES. On a Cortex-M0, its frame
 * is 56 bytes at the default capacity, and 1,072 bytes at a capacity of 255. */
static inline plywise_status plywise_balls_game_init(plywise_balls_game *game,
                                                     const uint16_t *takes, uint32_t count,
                                                     uint32_t rule) {
    return plywise_balls_game_init_checked(game, sizeof *game, PLYWISE_LAYOUT_, takes, count, rule);
}

/* Lists the legal takes, ascending. There are at most PLYWISE_BALLS_MAX_TAKES. */
plywise_status plywise_balls_game_moves(const plywise_balls_game *game,
                                        const plywise_balls_position *position, uint16_t *takes,
                                        uint32_t capacity, uint32_t *count);

/* Plays a take, and updates the position. To undo a move, keep a copy of the position. */
plywise_status plywise_balls_game_play(const plywise_balls_game *game,
                                       plywise_balls_position *position, uint32_t take);

/* Gives the result for the player whose turn it is, or PLYWISE_UNFINISHED. */
plywise_status plywise_balls_game_outcome(const plywise_balls_game *game,
                                          const plywise_balls_position *position,
                                          plywise_outcome *outcome);

/* Makes a solver: working memory for any number of games in turn. */
static inline plywise_status plywise_balls_solver_init(plywise_balls_solver *solver) {
    return plywise_balls_solver_init_checked(solver, sizeof *solver, PLYWISE_LAYOUT_);
}

/* Starts a search, in place of any other.
 *
 * A pile up to `budget` is always answered. A larger one is answered, exactly, if the results are
 * proved to repeat within the first `budget` piles. */
plywise_status plywise_balls_solver_start(plywise_balls_solver *solver,
                                          const plywise_balls_game *game,
                                          const plywise_balls_position *position, uint32_t budget);

/* Works through at most `work` piles. Call it until the status is not PLYWISE_PENDING. Once the search
 * has ended, further calls give PLYWISE_NOT_STARTED. */
plywise_status plywise_balls_solver_run(plywise_balls_solver *solver, uint32_t work,
                                        plywise_balls_answer *answer);

/* Gives a position's value and best move: a whole search in one call. */
static inline plywise_status plywise_balls_solver_solve(plywise_balls_solver *solver,
                                                        const plywise_balls_game *game,
                                                        const plywise_balls_position *position,
                                                        uint32_t budget,
                                                        plywise_balls_answer *answer) {
    plywise_status status = plywise_balls_solver_start(solver, game, position, budget);
    if (status == PLYWISE_OK) {
        do {
            status = plywise_balls_solver_run(solver, UINT32_C(0xFFFFFFFF), answer);
        } while (status == PLYWISE_PENDING);
    }
    return status;
}

/* Makes an empty table. A table is a snapshot of the game that it was filled for: it goes on
 * answering for that game until you fill it again, even if the takes or the rule have changed. */
static inline plywise_status plywise_balls_table_init(plywise_balls_table *table) {
    return plywise_balls_table_init_checked(table, sizeof *table, PLYWISE_LAYOUT_);
}

/* Empties the table, and solves a position and all that can follow it. The table keeps its own copy of
 * the game. If the position does not fit, the table answers no query. */
plywise_status plywise_balls_table_solve(plywise_balls_table *table, const plywise_balls_game *game,
                                         const plywise_balls_position *position);

/* Does the same work in slices, of at most `work` piles each. Call it each time round a main loop,
 * whatever the table holds. The status is PLYWISE_PENDING while work is left, PLYWISE_OK once the
 * table covers the position, or the error that _table_solve would give. Finished work gives the same
 * status again, with any `work`, even 0.
 *
 * While the game stays the same, the table keeps all its work, and the position only says how far to
 * go. Other takes or another rule begin afresh. Queries give PLYWISE_NOT_IN_TABLE while the latest fill
 * is pending or has failed.
 *
 * You may mix it with _table_solve, _table_start and _table_run in any order. */
plywise_status plywise_balls_table_fill(plywise_balls_table *table, const plywise_balls_game *game,
                                        const plywise_balls_position *position, uint32_t work);

/* Empties the table, and begins the work of _table_solve, for _table_run to do. The table answers
 * no query until the work ends. */
plywise_status plywise_balls_table_start(plywise_balls_table *table, const plywise_balls_game *game,
                                         const plywise_balls_position *position);

/* Works through at most `work` piles, for the game and the position of the latest _table_start or
 * _table_fill. Call it until the status is not PLYWISE_PENDING. Once the work has ended, further calls
 * give PLYWISE_NOT_STARTED, so a main loop should call _table_fill instead. */
plywise_status plywise_balls_table_run(plywise_balls_table *table, uint32_t work);

/* Looks up a position's value and best move. */
plywise_status plywise_balls_table_answer(const plywise_balls_table *table,
                                          const plywise_balls_position *position,
                                          plywise_balls_answer *answer);

/* Lists the legal moves with their values, ascending. */
plywise_status plywise_balls_table_moves(const plywise_balls_table *table,
                                         const plywise_balls_position *position,
                                         plywise_balls_move *moves, uint32_t capacity,
                                         uint32_t *count);

/* Chooses an opponent's take, or 0 if the game has ended. With odds of `skill` in 100 it chooses the
 * strongest take, and otherwise any legal one. Each turn, pass a fresh random `roll` of 15 bits or
 * more. */
plywise_status plywise_balls_table_choose(const plywise_balls_table *table,
                                          const plywise_balls_position *position, uint32_t skill,
                                          uint32_t roll, uint16_t *take);

#ifdef __cplusplus
}
#endif

#endif
