/* Start-up, the stopwatch and the exit of any Cortex-M. */
#include "board.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define SYSTICK_CONTROL REGISTER(0xE000E010)
#define SYSTICK_RELOAD REGISTER(0xE000E014)
#define SYSTICK_CURRENT REGISTER(0xE000E018)
#define RESET_CONTROL REGISTER(0xE000ED0C)
#define COPROCESSOR_ACCESS REGISTER(0xE000ED88)
#define SYSTICK_MASK UINT32_C(0xFFFFFF)

extern uint32_t _data_image[], _data[], _bss[], _end[], _stack[];
int main(void);
void reset(void);

void reset(void) {
    const uint32_t *from = _data_image;
    for (volatile uint32_t *word = _data; word != _end; word++) {
        *word = word < _bss ? *from++ : 0;
    }
#ifdef __ARM_FP
    COPROCESSOR_ACCESS |= UINT32_C(0xF) << 20;
#endif
    SYSTICK_RELOAD = SYSTICK_MASK;
    SYSTICK_CONTROL = 5; /* Count the processor's clock, without an interrupt. */
    main();
}

/* A fault ends the program. */
__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} vectors = {_stack, {reset, board_exit, board_exit}};

/* A reset, which QEMU's -no-reboot turns into an exit. */
void board_exit(void) {
    RESET_CONTROL = 0x05FA0004;
    for (;;) {
    }
}

static uint32_t started;

void board_start_ticks(void) {
    started = SYSTICK_CURRENT;
}

uint32_t board_ticks(void) {
    return (started - SYSTICK_CURRENT) & SYSTICK_MASK;
}
