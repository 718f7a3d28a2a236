/* A whole toy: three buttons, two lights and three levels. It plays whichever game toy.h holds.
 *
 * With both lights on, press a button to choose easy, medium or hard. Then you move first: the
 * buttons are your smallest three moves. Green blinks out your move, and red the toy's. At the end
 * green stays on if you won, red if you lost, and neither for a draw, until the next press. */
#define TOY_GAME_ONLY
#include "board.h"
#include "toy.h"

/* For a ball game: the counters to put on the table. */
#define PILE 21

static toy_game game;
static uint16_t roll;

/* Waits for a press, and gives 0, 1 or 2. Meanwhile it runs a generator that visits every 16-bit
 * number but 0 (Marsaglia's xorshift, with shifts of 7, 9 and 8), so your timing rolls the dice. */
static uint8_t next_button(void) {
    uint8_t pressed;
    while (buttons() != 0) {
    }
    pause();
    do {
        roll ^= (uint16_t)(roll << 7);
        roll ^= roll >> 9;
        roll ^= (uint16_t)(roll << 8);
        pressed = buttons();
    } while (pressed == 0);
    return pressed & 1 ? 0 : pressed & 2 ? 1 : 2;
}

static void play(toy_number move, uint8_t light) {
    if (!toy_play(&game, move)) {
        return;
    }
    for (; move != 0; move--) {
        lights(light);
        pause();
        lights(0);
        pause();
    }
}

int main(void) {
    board_start();
    roll = 1;
    for (;;) {
        uint8_t level, skill;
        int8_t result;
        lights(GREEN | RED);
        level = next_button();
        skill = level == 0 ? 50 : level == 1 ? 80 : 100;
        lights(0);
#ifdef TOY_MAX_PILE
        toy_start(&game, PILE);
#else
        toy_start(&game);
#endif
        while (!toy_is_over(&game)) {
            if (toy_turn(&game) == 0) {
                play(toy_move(&game, next_button()), GREEN);
            } else {
                play(toy_reply(&game, skill, roll), RED);
            }
        }
        result = toy_result(&game);
        lights(result > 0 ? GREEN : result < 0 ? RED : 0);
        next_button();
    }
}
